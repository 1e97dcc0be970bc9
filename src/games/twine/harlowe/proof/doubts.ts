import { quote } from "../../../../text/format.js";
import type { Library } from "../library.js";
import type { Page } from "../page/page.js";

/** How a script reaches into each story format. */
const REACHES_IN =
  /\b(State|Engine|Macros?|Harlowe)\s{0,9}[.[]|\b(story|engine)\.(show|state|render)/;
const VARIABLE = /\$[A-Za-z]\w*/g;

/** Says why no search of this story can be whole. */
export function doubtOverall(library: Library): string | undefined {
  const builder = library.flow.habits.buildsNamesIn;
  if (!builder) return scriptDoubt(library);
  return `${quote(builder.name)} puts the name of a variable together as it runs, which the checker cannot follow. Use a datamap.`;
}

/** Says why a seeker might see something else here than the search does. */
export function doubtOn({ faults, passage, library }: Page): string | undefined {
  if (faults.some(({ error }) => error.unsupported)) {
    return `${quote(passage.name)} uses something unsupported, so it may play differently in Twine.`;
  }
  const slip = faults.find(({ spot }) => library.flow.restsOnTyping(spot));
  return (
    slip &&
    `What a seeker types can cause an error in ${quote(passage.name)}: ${slip.error.message}`
  );
}

function scriptDoubt({ manuscript, flow }: Library): string | undefined {
  const touches = (script: string) =>
    REACHES_IN.test(script) || (script.match(VARIABLE) ?? []).some((name) => flow.decides(name));
  const why = "touches the story's state, and scripts are not run.";
  if (manuscript.scripts.some(touches)) return `The story's JavaScript ${why}`;
  const [scripted] = [...flow.habits.scripts].find(([, script]) => touches(script)) ?? [];
  return scripted && `A script in ${quote(scripted.name)} ${why}`;
}
