import type { Dice } from "./dice.js";
import type { GameInfo, Move, Offer, Outcome, Scene } from "./state.js";

export const SEATS = [0, 1] as const;

export type Seat = (typeof SEATS)[number];

export function rivalOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A State of a game for two. It is as pure as any other, and knows who is asking. */
export interface IMatchState<P> {
  readonly id: string;
  /** A seat with no moves is waiting for the other. */
  moves(progress: P, seat: Seat): readonly Offer[];
  /** What this seat may see. An onlooker has none. */
  scene(progress: P, seat: Seat | null): Scene;
  handle(move: Move, progress: P, seat: Seat, dice: Dice): Outcome<P>;
}

/** A field of the form that makes a match. One with no choices is free text, and may be left empty. */
export interface MatchSetting {
  readonly name: string;
  readonly label: string;
  /** The first is the default. */
  readonly choices?: readonly string[];
}

export interface ComputerOptions {
  readonly level: string;
  readonly dice: Dice;
  /** The one clock that a game sees. Once it says yes, answer at once. */
  outOfTime(): boolean;
}

export interface Computer<P> {
  /** The easiest first. */
  readonly levels: readonly string[];
  /** It needs no time, and so moves in the very write that makes it its turn. */
  readonly instant: boolean;
  choose(progress: P, seat: Seat, thought: ComputerOptions): Move;
}

/** A game's moves as text, for one that can be played again from them. */
export interface MoveLog<P> {
  text(progress: P): string;
  length(progress: P): number;
  /** The progress after only the first so many moves. */
  rewind(progress: P, moves: number): P;
}

export interface IMatchGame<P = unknown> extends GameInfo {
  /** What the two seats are called. */
  readonly seats: readonly [string, string];
  readonly settings: readonly MatchSetting[];
  readonly computer: Computer<P>;
  readonly score?: MoveLog<P>;
  /** A refusal names the setting at fault as its field. */
  start(settings: Readonly<Record<string, string>>): Outcome<P>;
  stateOf(progress: P): IMatchState<P>;
  restore(saved: unknown): Outcome<P>;
  winnerOf(progress: P): Seat | undefined;
}
