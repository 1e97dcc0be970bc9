import { randomInt } from "node:crypto";
import type { Dice } from "../engine/dice.js";
import { type IMatchGame, rivalOf, SEATS, type Seat } from "../engine/match.js";
import { isRefusal, type Move, type Refusal, refuse } from "../engine/state.js";
import { actionFingerprint } from "../play/save.js";
import { msg } from "../text/message.js";
import { isMatchLive, type Match, matchStageOf, replaceAtSeat } from "./match.js";

/** A match with its game. Its progress has been validated. */
export interface LoadedMatch {
  readonly game: IMatchGame;
  readonly match: Match;
}

/** The dice of a match. It has no undo, so it needs no seed, and has none for a rival to guess. */
export const UNSEEDED_DICE: Dice = { pick: (sides) => randomInt(sides) };

const MATCH_OVER = refuse(msg("match.over"));
const NOT_BEGUN = refuse(msg("match.notBegun"));

/** Refuses a move in a match that has not begun, or has ended. */
export function checkMatchUnderWay(match: Match): Refusal | undefined {
  if (matchStageOf(match) === "playing") return undefined;
  return isMatchLive(match) ? NOT_BEGUN : MATCH_OVER;
}

/** The match after a seat's move: its new progress, that seat's next turn, and any winner. */
export function recordMatchMove(
  { game, match }: LoadedMatch,
  seat: Seat,
  move: Move,
  progress: unknown,
): Match {
  const winner = game.winnerOf(progress);
  const end = winner === undefined ? null : ({ winner, by: "play" } as const);
  const turns = replaceAtSeat(match.turns, seat, match.turns[seat] + 1);
  const lastActions = replaceAtSeat(match.lastActions, seat, actionFingerprint(move));
  return withInstantReply({ game, match: { ...match, progress, turns, lastActions, end } });
}

/** Whether a stale move is a second copy of the seat's last one, as from a double tap. */
export function isRepeatedMove(
  { turns, lastActions }: Match,
  seat: Seat,
  move: Move,
  turn: number,
): boolean {
  return turns[seat] === turn + 1 && lastActions[seat] === actionFingerprint(move);
}

/** Adds the computer's move, if it is the computer's turn and it needs no time to think. */
export function withInstantReply(loaded: LoadedMatch): Match {
  const { game, match } = loaded;
  const computer = game.computer.instant ? computerToMove(loaded) : undefined;
  if (!computer) return match;
  const { seat, level } = computer;
  const options = { level, dice: UNSEEDED_DICE, outOfTime: () => true };
  const move = game.computer.choose(match.progress, seat, options);
  const outcome = tryMove(loaded, seat, move);
  if (isRefusal(outcome)) throw new Error(`The computer's move was refused: ${outcome.refusal}`);
  return recordMatchMove(loaded, seat, move, outcome.progress);
}

/** The match after a seat resigns. If no rival has joined yet, it is called off with no winner. */
export function recordResignation(match: Match, seat: Seat): Match | Refusal {
  if (!isMatchLive(match)) return MATCH_OVER;
  const winner = matchStageOf(match) === "playing" ? rivalOf(seat) : null;
  return { ...match, end: { winner, by: "resignation" } };
}

/** Why a move would be refused, if it would be. Nothing is saved. */
export function explainMatchRefusal(
  loaded: LoadedMatch,
  seat: Seat,
  move: Move,
): Refusal | undefined {
  const outcome = checkMatchUnderWay(loaded.match) ?? tryMove(loaded, seat, move);
  return isRefusal(outcome) ? outcome : undefined;
}

/** The seats that the match is waiting for. In a game of secret moves, that may be both. */
export function seatsToMove({ game, match }: LoadedMatch): Seat[] {
  if (matchStageOf(match) !== "playing") return [];
  const state = game.stateOf(match.progress);
  return SEATS.filter((seat) => state.moves(match.progress, seat).length > 0);
}

/** The computer's seat and level, if it is the computer's turn. */
export function computerToMove(loaded: LoadedMatch): { seat: Seat; level: string } | undefined {
  for (const seat of seatsToMove(loaded)) {
    const player = loaded.match.players[seat];
    if (player.kind === "computer") return { seat, level: player.level };
  }
  return undefined;
}

function tryMove({ game, match }: LoadedMatch, seat: Seat, move: Move) {
  return game.stateOf(match.progress).handle(move, match.progress, seat, UNSEEDED_DICE);
}
