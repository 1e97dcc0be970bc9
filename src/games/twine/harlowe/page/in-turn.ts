import type { Action } from "./parts.js";

/** One click that does two things. Its origin holds both, so that the checker misses neither. */
export function inTurn(first: Action, second: Action): Action {
  const origins = [first.origin, second.origin];
  const content = {
    source: origins.map(({ content }) => content?.source).join(),
    body: origins.flatMap(({ content }) => content?.body ?? []),
  };
  return {
    origin: { ...first.origin, calls: origins.flatMap(({ calls }) => calls), content },
    run() {
      first.run();
      second.run();
    },
  };
}
