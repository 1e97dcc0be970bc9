import type { Message, Wording } from "../text/message.js";
import type { Dice } from "./dice.js";
import type { GameInfo, Move, Offer, Outcome, Scene } from "./state.js";

/** A match has two players, and each has a seat. */
export const SEATS = [0, 1] as const;

export type Seat = (typeof SEATS)[number];

export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A State of a game for two. It is pure like an `IState`, and is told which seat is asking. */
export interface IMatchState<P> {
  readonly id: string;
  /** The moves on offer to a seat. A seat with none is waiting for the other. */
  moves(progress: P, seat: Seat): readonly Offer[];
  /** What a seat may see. For a spectator, `seat` is null. */
  scene(progress: P, seat: Seat | null): Scene;
  handle(move: Move, progress: P, seat: Seat, dice: Dice): Outcome<P>;
}

/** A game for two: the counterpart of `IGame`. */
export interface IMatchGame<P = unknown> extends GameInfo {
  /** What the two seats are called. */
  readonly seats: readonly [Wording, Wording];
  readonly settings: readonly MatchSetting[];
  /** How to play, if the scenes do not say. */
  readonly rules?: readonly Message[];
  readonly computer: ComputerPlayer<P>;
  readonly moveLog?: MoveLog<P>;
  /** The first progress. In a refusal, `field` is the name of the setting to correct. */
  start(settings: MatchSettingValues): Outcome<P>;
  /** What someone should know of these settings before they take a seat. */
  describeSettings(settings: MatchSettingValues): Message | undefined;
  stateOf(progress: P): IMatchState<P>;
  /** Validates saved progress. */
  restore(saved: unknown): Outcome<P>;
  winnerOf(progress: P): Seat | undefined;
}

/** A field of the form for a new match. Without `choices` it is free text, and may be empty. */
interface MatchSetting {
  readonly name: string;
  readonly label: Wording;
  /** The first is the default. */
  readonly choices?: readonly string[];
}

/** What was entered for each `MatchSetting`, by its name. */
export type MatchSettingValues = Readonly<Record<string, string>>;

export interface ComputerOptions {
  readonly level: string;
  readonly dice: Dice;
  /** A game reads no clock but this. Once it returns true, the computer must answer at once. */
  outOfTime(): boolean;
}

interface ComputerPlayer<P> {
  /** The levels of difficulty, easiest first. */
  readonly levels: readonly string[];
  /** True if it needs no time to think. Its move is then saved with the move before it. */
  readonly instant: boolean;
  choose(progress: P, seat: Seat, options: ComputerOptions): Move;
}

/** The list of a match's moves, for a game that can be downloaded and stepped through. */
interface MoveLog<P> {
  text(progress: P): string;
  length(progress: P): number;
  /** The progress after the first `moves` moves. */
  rewind(progress: P, moves: number): P;
  /** The position as this seat would see it, with no moves on offer. */
  scene(progress: P, seat: Seat | null): Scene;
}
