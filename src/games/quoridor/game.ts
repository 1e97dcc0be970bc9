import type { IMatchGame } from "../../engine/match.js";
import { chooseMove, LEVELS } from "./computer/choose.js";
import {
  COLOURS,
  positionOf,
  type QuoridorProgress,
  restore,
  seatOf,
  winnerAt,
} from "./match/progress.js";
import { PASTED_MOVES, start } from "./match/start.js";
import { stateOf } from "./match/states.js";
import { makeMoveList } from "./notation.js";

export const quoridor: IMatchGame<QuoridorProgress> = {
  id: "quoridor",
  title: "Quoridor",
  blurb: "Race your pawn to the far side, and put walls in your rival's way.",
  seats: COLOURS,
  settings: [PASTED_MOVES],
  computer: {
    levels: LEVELS,
    instant: false,
    choose: ({ moves }, _seat, thought) => ({ id: chooseMove(moves, thought) }),
  },
  score: {
    text: ({ moves }) => makeMoveList(moves),
    length: ({ moves }) => moves.length,
    rewind: ({ moves }, count) => ({ moves: moves.slice(0, count), inHand: null }),
  },
  start,
  stateOf,
  restore,
  winnerOf(progress) {
    const winner = winnerAt(positionOf(progress));
    return winner && seatOf(winner);
  },
};
