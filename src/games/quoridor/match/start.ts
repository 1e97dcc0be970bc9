import type { MatchSetting } from "../../../engine/match.js";
import { isRefusal, type Outcome } from "../../../engine/state.js";
import { splitMoveList } from "../notation.js";
import { Position } from "../position.js";
import { LONGEST_GAME, progressAt, type QuoridorProgress } from "./progress.js";

export const PASTED_MOVES: MatchSetting = {
  name: "moves",
  label: "Moves to start from, such as 1. e2 e8 2. e3h",
};

/** Room for the longest game, however generously it is numbered and spaced. */
const LONGEST_PASTE = 8000;

export function start(settings: Readonly<Record<string, string>>): Outcome<QuoridorProgress> {
  const outcome = startFrom(settings[PASTED_MOVES.name] ?? "");
  return isRefusal(outcome) ? { ...outcome, field: PASTED_MOVES.name } : outcome;
}

function startFrom(text: string): Outcome<QuoridorProgress> {
  if (text.length > LONGEST_PASTE) {
    return { refusal: `Paste no more than ${LONGEST_PASTE} characters.` };
  }
  const moves = splitMoveList(text);
  if (moves.length >= LONGEST_GAME) {
    return { refusal: `A match ends after ${LONGEST_GAME} moves, so paste fewer than that.` };
  }
  const position = Position.start().afterAll(moves);
  if (isRefusal(position)) return position;
  return { progress: progressAt(position) };
}
