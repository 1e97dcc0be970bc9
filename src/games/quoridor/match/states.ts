import type { IMatchState, Seat } from "../../../engine/match.js";
import {
  ANSWER,
  isRefusal,
  type Move,
  NOT_ON_OFFER,
  type Offer,
  type Outcome,
  type Scene,
} from "../../../engine/state.js";
import { isWall, parsePly } from "../notation.js";
import type { Position } from "../position.js";
import { type Options, offersOf, PUT_BACK, TAKE_WALL, TURN_WALL } from "./offers.js";
import { positionOf, progressAt, type QuoridorProgress, seatToMove, winnerAt } from "./progress.js";
import { movingScene, watchingScene } from "./scenes.js";

type Result = Outcome<QuoridorProgress>;

/** One seat is to move. The other waits, and sees just what an onlooker does. */
abstract class TurnState implements IMatchState<QuoridorProgress> {
  /** Every page carries its State's id, so one id for both keeps a wall in hand private. */
  readonly id = "playing";

  protected abstract options(position: Position, progress: QuoridorProgress): Options;

  /** Takes the id of an offer, or a move in notation. */
  protected abstract take(move: string, progress: QuoridorProgress): Result;

  moves(progress: QuoridorProgress, seat: Seat): Offer[] {
    if (seat !== seatToMove(progress)) return [];
    return offersOf(this.options(positionOf(progress), progress));
  }

  scene(progress: QuoridorProgress, seat: Seat | null): Scene {
    const position = positionOf(progress);
    if (seat !== seatToMove(progress)) return watchingScene(position, seat);
    return movingScene(position, this.options(position, progress), progress.inHand);
  }

  handle(move: Move, progress: QuoridorProgress, seat: Seat): Result {
    if (seat !== seatToMove(progress)) return { refusal: "It is not your turn." };
    if (move.id !== ANSWER) return this.take(move.id, progress);
    const outcome = this.take(move.fields?.[ANSWER] ?? "", progress);
    return isRefusal(outcome) ? { ...outcome, field: ANSWER } : outcome;
  }

  protected play(move: string, progress: QuoridorProgress): Result {
    const next = positionOf(progress).after(move);
    return isRefusal(next) ? next : { progress: progressAt(next) };
  }
}

/** The board offers the pawn's moves. A wall that is named outright needs no taking in hand. */
class EmptyHandedState extends TurnState {
  protected options(position: Position): Options {
    return { plies: position.legalSquares(), hand: position.mover.wallsLeft ? [TAKE_WALL] : [] };
  }

  protected take(move: string, progress: QuoridorProgress): Result {
    if (move === PUT_BACK.id || move === TURN_WALL.id) return NOT_ON_OFFER;
    if (move !== TAKE_WALL.id) return this.play(move, progress);
    if (positionOf(progress).mover.wallsLeft === 0) return { refusal: "You have no walls left." };
    return { progress: { ...progress, inHand: "horizontal" } };
  }
}

/** The board offers slots, and only those that run the way the wall is held: half as crowded. */
class WallInHandState extends TurnState {
  protected options(position: Position, { inHand }: QuoridorProgress): Options {
    const plies = position.legalWalls().filter(({ orientation }) => orientation === inHand);
    return { plies, hand: [TURN_WALL, PUT_BACK] };
  }

  protected take(move: string, progress: QuoridorProgress): Result {
    if (move === TAKE_WALL.id) return NOT_ON_OFFER;
    if (move === PUT_BACK.id) return { progress: { ...progress, inHand: null } };
    if (move === TURN_WALL.id) {
      const inHand = progress.inHand === "horizontal" ? "vertical" : "horizontal";
      return { progress: { ...progress, inHand } };
    }
    const ply = parsePly(move);
    if (ply && !isWall(ply)) {
      return { refusal: "Your pawn cannot move until you place the wall or put it back." };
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
    return watchingScene(positionOf(progress), seat);
  }

  handle(): Result {
    return { refusal: "The game is over." };
  }
}

const emptyHanded = new EmptyHandedState();
const wallInHand = new WallInHandState();
const over = new OverState();

export function stateOf(progress: QuoridorProgress): IMatchState<QuoridorProgress> {
  if (winnerAt(positionOf(progress))) return over;
  return progress.inHand ? wallInHand : emptyHanded;
}
