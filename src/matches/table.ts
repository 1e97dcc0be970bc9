import { randomInt } from "node:crypto";
import type { Dice } from "../engine/dice.js";
import { type IMatchGame, rivalOf, SEATS, type Seat } from "../engine/match.js";
import { isRefusal, type Move, type Refusal } from "../engine/state.js";
import { isLive, type Match, stageOf, withSide } from "./match.js";

/** A match with its game. Its progress has been validated. */
export interface Table {
  readonly game: IMatchGame;
  readonly match: Match;
}

/** A match has no undo and saves every roll's result, so it needs no seed that a rival might guess. */
export const FAIR_DICE: Dice = { pick: (sides) => randomInt(sides) };

/** The seats that the match is waiting for. */
export function toMove({ game, match }: Table): Seat[] {
  if (stageOf(match) !== "playing") return [];
  const state = game.stateOf(match.progress);
  return SEATS.filter((seat) => state.moves(match.progress, seat).length > 0);
}

/** The computer's seat and level, if it is the computer's move. */
export function computerToMove(table: Table): { seat: Seat; level: string } | undefined {
  for (const seat of toMove(table)) {
    const player = table.match.players[seat];
    if (player.kind === "computer") return { seat, level: player.level };
  }
  return undefined;
}

export function afterMove({ game, match }: Table, seat: Seat, move: Move): Match | Refusal {
  if (stageOf(match) !== "playing") {
    return {
      refusal: isLive(match)
        ? "The match has not begun: it needs a second player."
        : "The match is over.",
    };
  }
  const outcome = game.stateOf(match.progress).handle(move, match.progress, seat, FAIR_DICE);
  if (isRefusal(outcome)) return outcome;
  const winner = game.winnerOf(outcome.progress);
  const end = winner === undefined ? null : ({ winner, by: "play" } as const);
  const turns = withSide(match.turns, seat, match.turns[seat] + 1);
  return withInstantReply({ game, match: { ...match, progress: outcome.progress, turns, end } });
}

export function withInstantReply(table: Table): Match {
  const { game, match } = table;
  const computer = game.computer.instant ? computerToMove(table) : undefined;
  if (!computer) return match;
  const thought = { level: computer.level, dice: FAIR_DICE, outOfTime: () => true };
  const next = afterMove(
    table,
    computer.seat,
    game.computer.choose(match.progress, computer.seat, thought),
  );
  if (isRefusal(next)) throw new Error(`The computer's move was refused: ${next.refusal}`);
  return next;
}

/** Before a rival has come, this calls the match off. */
export function afterResigning({ match }: Table, seat: Seat): Match | Refusal {
  if (!isLive(match)) return { refusal: "The match is over." };
  const winner = stageOf(match) === "playing" ? rivalOf(seat) : null;
  return { ...match, end: { winner, by: "resignation" } };
}
