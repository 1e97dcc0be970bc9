import { type Problem, unsupported, warning } from "../../engine/problem.js";
import { piecesIn } from "../../games/twine/markup/walk.js";
import type { Passage } from "../../games/twine/story-text.js";
import { Tally } from "./tally.js";

const MOST_KINDS = 20;

/** One warning for each kind of thing that was taken out of the passages. */
export function droppedFrom(passages: readonly Passage[]): Problem[] {
  const tally = new Tally();
  for (const { name, line, body } of passages) {
    for (const piece of piecesIn(body)) {
      if (piece.kind === "dropped") tally.add(piece.what, piece.spot ?? { passage: name, line });
    }
  }
  return tally
    .upTo(MOST_KINDS)
    .map(({ what, line, passages }) =>
      unsupported(warning(line, `${what} cannot be played here, and is left out of ${passages}.`)),
    );
}
