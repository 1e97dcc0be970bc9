import { quote } from "../../../engine/quote.js";
import type { Library } from "../library.js";
import { piecesIn } from "../markup/walk.js";

/** How a script reaches into each story format. */
const REACHES_IN =
  /\b(State|Engine|Macros?|Harlowe)\s{0,9}[.[]|\b(story|engine)\.(show|state|render)/;
const VARIABLE = /\$[A-Za-z]\w*/g;

/** Says why the story may play differently in Twine, where its scripts run. */
export function scriptDoubt({ manuscript, flow }: Library): string | undefined {
  const touches = (script: string) =>
    REACHES_IN.test(script) || (script.match(VARIABLE) ?? []).some((name) => flow.steers(name));
  const why = "touches the story's state, and scripts are not run.";
  if (manuscript.scripts.some(touches)) return `The story's JavaScript ${why}`;
  const scripted = manuscript.passages.find(({ body }) =>
    piecesIn(body).some((piece) => piece.kind === "dropped" && touches(piece.script ?? "")),
  );
  return scripted && `A script in ${quote(scripted.name)} ${why}`;
}
