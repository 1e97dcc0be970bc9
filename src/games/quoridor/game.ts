import { z } from "zod";
import type { IMatchGame, IMatchState, MatchSettingValues, Seat } from "../../engine/match.js";
import type { Move, Offer, Outcome, Scene } from "../../engine/state.js";
import { ANSWER, isRefusal, NOT_ON_OFFER, refuse } from "../../engine/state.js";
import { ENGLISH } from "../../text/language.js";
import { msg } from "../../text/message.js";
import { chooseQuoridorMove, QUORIDOR_LEVELS } from "./computer/choose.js";
import { WALL_ORIENTATIONS, type WallOrientation } from "./geometry.js";
import { formatMoveList, isWall, parsePly, plyName, splitMoveList } from "./notation.js";
import type { PawnColour } from "./pawn/pawn.js";
import { MAX_QUORIDOR_MOVES, QuoridorPosition } from "./position.js";
import {
  movingScene,
  PUT_WALL_BACK,
  TAKE_WALL,
  TURN_WALL,
  type TurnOptions,
  turnOffers,
  watchingScene,
} from "./scene.js";

/** Only the moves are saved. The board is replayed from them, so the two can never disagree. */
export interface QuoridorProgress {
  readonly moves: readonly string[];
  /** The orientation of the wall that the player to move has picked up, if any. */
  readonly inHand: WallOrientation | null;
}

const SavedProgress = z.object({
  moves: z.array(z.string()).max(MAX_QUORIDOR_MOVES),
  inHand: z.enum(WALL_ORIENTATIONS).nullable(),
});

type QuoridorOutcome = Outcome<QuoridorProgress>;

const PASTED_MOVES = {
  name: "moves",
  label: msg("quoridor.paste", { example: "1. e2 e8 2. e3h" }),
};

/** Room for the longest game, however generously it is numbered and spaced. */
const MAX_PASTE_LENGTH = 8000;

const BLURB = msg("quoridor.blurb");

/** Quoridor as a match game. Its States follow. */
export const quoridor: IMatchGame<QuoridorProgress> = {
  id: "quoridor",
  title: "Quoridor",
  blurb: ENGLISH.format(BLURB),
  messages: [BLURB, ...QUORIDOR_LEVELS.map((level) => msg(`level.${level}`))],
  seats: [msg("quoridor.white"), msg("quoridor.black")],
  settings: [PASTED_MOVES],
  rules: [
    msg("quoridor.ruleGoal"),
    msg("quoridor.ruleTurn"),
    msg("quoridor.ruleWalls"),
    msg("quoridor.ruleJump"),
  ],
  computer: {
    levels: QUORIDOR_LEVELS,
    instant: false,
    choose: ({ moves }, _seat, options) => ({ id: chooseQuoridorMove(moves, options) }),
  },
  moveLog: {
    text: ({ moves }) => formatMoveList(moves),
    length: ({ moves }) => moves.length,
    rewind: ({ moves }, count) => ({ moves: moves.slice(0, count), inHand: null }),
    scene: (progress, seat) => watchingScene(replayPosition(progress), seat),
  },
  start,
  describeSettings({ moves = "" }) {
    const count = splitMoveList(moves).length;
    return count > 0 ? msg("quoridor.fromPaste", { count }) : undefined;
  },
  stateOf,
  restore,
  winnerOf(progress) {
    const winner = winningColour(replayPosition(progress));
    return winner && (winner === "White" ? 0 : 1);
  },
};

/** The game is under way. The seat that is not to move sees no more than a spectator does. */
abstract class TurnState implements IMatchState<QuoridorProgress> {
  /** Both subclasses share one id. Every page shows it, and a wall in hand must stay private. */
  readonly id = "playing";

  protected abstract options(position: QuoridorPosition, progress: QuoridorProgress): TurnOptions;

  /** Handles `move`, which is the id of an offer or a move in notation. */
  protected abstract apply(move: string, progress: QuoridorProgress): QuoridorOutcome;

  moves(progress: QuoridorProgress, seat: Seat): Offer[] {
    if (seat !== seatToMove(progress)) return [];
    return turnOffers(this.options(replayPosition(progress), progress));
  }

  scene(progress: QuoridorProgress, seat: Seat | null): Scene {
    const position = replayPosition(progress);
    if (seat !== seatToMove(progress)) return watchingScene(position, seat);
    return movingScene(position, this.options(position, progress), progress.inHand);
  }

  handle(move: Move, progress: QuoridorProgress, seat: Seat): QuoridorOutcome {
    if (seat !== seatToMove(progress)) return refuse(msg("quoridor.notYourTurn"));
    if (move.id !== ANSWER) return this.apply(move.id, progress);
    const outcome = this.apply(move.fields?.[ANSWER] ?? "", progress);
    return isRefusal(outcome) ? { ...outcome, field: ANSWER } : outcome;
  }

  protected play(move: string, progress: QuoridorProgress): QuoridorOutcome {
    const next = replayPosition(progress).after(move);
    return isRefusal(next) ? next : { progress: progressAt(next) };
  }
}

/** The board offers the pawn's moves. A wall can also be typed, without taking it in hand first. */
class EmptyHandedState extends TurnState {
  protected options(position: QuoridorPosition): TurnOptions {
    return { plies: position.legalSquares(), hand: position.mover.wallsLeft ? [TAKE_WALL] : [] };
  }

  protected apply(move: string, progress: QuoridorProgress): QuoridorOutcome {
    if (move === PUT_WALL_BACK.id || move === TURN_WALL.id) return NOT_ON_OFFER;
    if (move !== TAKE_WALL.id) return this.play(move, progress);
    const { wallsLeft } = replayPosition(progress).mover;
    if (wallsLeft === 0) return refuse(msg("quoridor.noWalls"));
    return { progress: { ...progress, inHand: "horizontal" } };
  }
}

/** The board offers only the slots of the held wall's orientation, which halves its buttons. */
class WallInHandState extends TurnState {
  protected options(position: QuoridorPosition, { inHand }: QuoridorProgress): TurnOptions {
    const plies = position.legalWalls().filter(({ orientation }) => orientation === inHand);
    return { plies, hand: [TURN_WALL, PUT_WALL_BACK] };
  }

  protected apply(move: string, progress: QuoridorProgress): QuoridorOutcome {
    if (move === TAKE_WALL.id) return NOT_ON_OFFER;
    if (move === PUT_WALL_BACK.id) return { progress: { ...progress, inHand: null } };
    if (move === TURN_WALL.id) {
      const inHand = progress.inHand === "horizontal" ? "vertical" : "horizontal";
      return { progress: { ...progress, inHand } };
    }
    const ply = parsePly(move);
    if (ply && !isWall(ply)) {
      return refuse(msg("quoridor.wallInHand"));
    }
    return this.play(move, progress);
  }
}

class OverState implements IMatchState<QuoridorProgress> {
  readonly id = "over";

  moves(): Offer[] {
    return [];
  }

  scene(progress: QuoridorProgress, seat: Seat | null): Scene {
    return watchingScene(replayPosition(progress), seat);
  }

  handle(): QuoridorOutcome {
    return refuse(msg("quoridor.over"));
  }
}

const emptyHanded = new EmptyHandedState();
const wallInHand = new WallInHandState();
const over = new OverState();

function stateOf(progress: QuoridorProgress): IMatchState<QuoridorProgress> {
  if (winningColour(replayPosition(progress))) return over;
  return progress.inHand ? wallInHand : emptyHanded;
}

/** The first progress: an empty board, or the position after the moves that were pasted. */
function start(settings: MatchSettingValues): QuoridorOutcome {
  const outcome = parsePastedMoves(settings[PASTED_MOVES.name] ?? "");
  return isRefusal(outcome) ? { ...outcome, field: PASTED_MOVES.name } : outcome;
}

function parsePastedMoves(text: string): QuoridorOutcome {
  if (text.length > MAX_PASTE_LENGTH) {
    return refuse(msg("quoridor.pasteTooLong", { max: MAX_PASTE_LENGTH }));
  }
  const moves = splitMoveList(text);
  if (moves.length > MAX_QUORIDOR_MOVES) {
    return refuse(msg("quoridor.pasteTooMany", { max: MAX_QUORIDOR_MOVES }));
  }
  const position = QuoridorPosition.start().afterAll(moves);
  if (isRefusal(position)) return position;
  return { progress: progressAt(position) };
}

/** Validates saved progress, including that each move is legal. */
function restore(saved: unknown): QuoridorOutcome {
  const { data } = SavedProgress.safeParse(saved);
  if (!data) return { refusal: "This is not a saved game of Quoridor." };
  const position = QuoridorPosition.start().afterAll(data.moves);
  if (isRefusal(position)) return position;
  return { progress: { ...progressAt(position), inHand: data.inHand } };
}

function progressAt(position: QuoridorPosition): QuoridorProgress {
  return { moves: position.history.map(plyName), inHand: null };
}

function replayPosition({ moves }: QuoridorProgress): QuoridorPosition {
  const position = QuoridorPosition.start().afterAll(moves);
  // Progress comes only from legal moves and from `restore`, so this would be a bug.
  if (isRefusal(position)) throw new Error(position.refusal);
  return position;
}

function seatToMove({ moves }: QuoridorProgress): Seat {
  return moves.length % 2 === 0 ? 0 : 1;
}

/**
 * The winner, if there is one. At the move limit the shorter path wins, and a tie goes to the
 * player to move, who would arrive first.
 */
function winningColour(position: QuoridorPosition): PawnColour | undefined {
  if (position.winner || position.history.length < MAX_QUORIDOR_MOVES) return position.winner;
  const { mover, rival } = position;
  return position.stepsToGoal(mover) <= position.stepsToGoal(rival) ? mover.colour : rival.colour;
}
