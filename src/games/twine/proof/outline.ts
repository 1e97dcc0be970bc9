import { MoveIds } from "../../../engine/move-ids.js";
import { NO_LOCK, type Outline, type OutlinePlace } from "../../../engine/outline.js";
import type { PassageState } from "../passage-state.js";
import type { Story } from "../story.js";
import type { Passage } from "../story-text.js";

export function outlineOf(story: Story): Outline {
  const { library, states } = story;
  let unvisited: ReadonlySet<Passage> | undefined;

  const placeOf = ({ id, passage, ending, tagged }: PassageState): OutlinePlace => {
    unvisited ??= neverStoodIn(story);
    const ids = new MoveIds();
    const isPart = unvisited.has(passage);
    const written = library.ways
      .withDisplayed([passage])
      .flatMap((part) => library.ways.exitsOf(part).ways);
    // A jump to a missing passage is told as the error that it is in play.
    const ways = written.filter(({ to, isLink }) => (library.find(to) ? !tagged : isLink));
    return {
      ...{ id, title: id, line: passage.line, plain: isPart, ending: isPart ? undefined : ending },
      ...{ asks: false, gives: [], takes: [], tests: [], lock: NO_LOCK },
      links: ways.map(({ label, to, line }) => ({
        move: ids.next(label),
        label,
        to,
        line,
        lock: NO_LOCK,
      })),
    };
  };
  return {
    noun: "passage",
    start: library.start.name,
    places: () => Array.from(states.values(), placeOf),
    place(id) {
      const state = states.get(id);
      return state && placeOf(state);
    },
  };
}

/** Headers and their kind, passages that are only displayed, and those that come after an ending. */
function neverStoodIn({ library, states }: Story): Set<Passage> {
  const { ways, sorted, start } = library;
  const framing = sorted.filter(({ roles }) => roles.length > 0);
  const reach = (goesOn: (passage: Passage) => boolean) => {
    const found = new Set([start, ...framing]);
    for (const passage of found) {
      const { displays, ways: onward } = ways.exitsOf(passage);
      const names = goesOn(passage) ? [...displays, ...onward.map(({ to }) => to)] : [];
      for (const next of names.flatMap((name) => library.find(name) ?? [])) found.add(next);
    }
    return found;
  };
  const beforeEndings = reach(({ name }) => !states.get(name)?.tagged);
  const afterEndings = [...reach(() => true)].filter(
    (passage) => !beforeEndings.has(passage) && !states.get(passage.name)?.tagged,
  );

  const displayed = new Set(sorted.flatMap((passage) => ways.exitsOf(passage).displays));
  const displaysAnything = sorted.some((passage) => ways.exitsOf(passage).displaysAnything);
  const isPart = (passage: Passage) =>
    !ways.isDestination(passage) &&
    !states.get(passage.name)?.tagged &&
    (passage.roles.length > 0 || displayed.has(passage.name) || displaysAnything);
  return new Set([...afterEndings, ...sorted.filter(isPart)]);
}
