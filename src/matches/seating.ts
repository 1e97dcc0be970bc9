// Creating a match, joining one, and rematches.

import type { Seeker } from "../accounts/seeker.js";
import { type IMatchGame, type MatchSettingValues, rivalOf, type Seat } from "../engine/match.js";
import { isRefusal, type Refusal, refuse } from "../engine/state.js";
import { msg } from "../text/message.js";
import { addOpenMatch, closeOpenMatch } from "./history.js";
import { type LoadedMatch, withInstantReply } from "./loaded-match.js";
import type { Match, MatchPlayer } from "./match.js";
import {
  asPlayer,
  findFreeSeat,
  findSeat,
  isMatchLive,
  matches,
  newMatchId,
  replaceAtSeat,
  wasAbandoned,
} from "./match.js";
import type { MatchContext } from "./match-context.js";

const SEAT_TAKEN = refuse(msg("match.seatTaken"));
const NO_REMATCH = refuse(msg("match.noRematch"));

interface NewMatch {
  readonly id: string;
  readonly game: IMatchGame;
  readonly settings: MatchSettingValues;
  /** The seat of the seeker who creates the match. */
  readonly seat: Seat;
  readonly rival: MatchPlayer;
  /** Whether to show it in the lobby. */
  readonly listed: boolean;
}

/** If a match with this id exists already, it does nothing. So a form may safely be sent twice. */
export async function createMatch(
  context: MatchContext,
  seeker: Seeker,
  { id, game, settings, seat, rival, listed }: NewMatch,
): Promise<Refusal | undefined> {
  const start = game.start(settings);
  if (isRefusal(start)) return start;
  if (await context.read(id)) return undefined;
  const refusal = await addOpenMatch(context.store, seeker, id);
  if (refusal) return refusal;

  const winner = game.winnerOf(start.progress);
  const match = withInstantReply({
    game,
    match: {
      id,
      game: game.id,
      settings,
      players: replaceAtSeat([rival, rival], seat, asPlayer(seeker)),
      turns: [0, 0],
      lastActions: ["", ""],
      progress: start.progress,
      end: winner === undefined ? null : { winner, by: "paste" },
      rematch: null,
      updated: new Date().toISOString(),
    },
  });
  const isNew = await matches.update(context.store, id, (existing) =>
    existing ? { result: false } : { save: match, result: true },
  );
  if (isNew && listed) await context.lobby.setListed(id, true);
  if (isNew) await context.afterSave({ game, match });
  return undefined;
}

/** Takes the free seat. If two seekers ask at once, the first gets it and the second is refused. */
export async function joinMatch(
  context: MatchContext,
  seeker: Seeker,
  match: Match,
): Promise<Refusal | undefined> {
  if (findSeat(match, seeker.id) !== undefined) return undefined;
  if (findFreeSeat(match, seeker.id) === undefined) return SEAT_TAKEN;
  const refusal = await addOpenMatch(context.store, seeker, match.id);
  if (refusal) return refusal;

  const { status } = await context.update(match.id, ({ match: latest }) => {
    if (findSeat(latest, seeker.id) !== undefined) return "stale";
    const seat = findFreeSeat(latest, seeker.id);
    if (seat === undefined) return SEAT_TAKEN;
    return { ...latest, players: replaceAtSeat(latest.players, seat, asPlayer(seeker)) };
  });
  if (status === "refused") {
    await closeOpenMatch(context.store, context.courses, seeker, match.id);
    return SEAT_TAKEN;
  }
  await context.lobby.setListed(match.id, false);
  return undefined;
}

export function canRematch(match: Match, seat: Seat): boolean {
  return match.end !== null && ["seeker", "computer"].includes(match.players[rivalOf(seat)].kind);
}

/** Whether a rematch is waiting for whoever had this seat. */
export function isRematchOffered(match: Match, seat: Seat, rematch: Match | undefined): boolean {
  const player = match.players[seat];
  return player.kind === "seeker" && !!rematch && findFreeSeat(rematch, player.id) !== undefined;
}

/**
 * Returns the rematch's id. The first player to ask creates it, with the seats swapped. The second
 * joins it, in the seat that was kept for them.
 */
export async function requestRematch(
  context: MatchContext,
  seeker: Seeker,
  { game, match }: LoadedMatch,
  seat: Seat,
): Promise<{ id: string } | Refusal> {
  if (!canRematch(match, seat)) return NO_REMATCH;
  const reserved = await reserveRematchId(context, seeker, match);
  if (isRefusal(reserved)) return reserved;
  const { id } = reserved;

  if (!(await context.read(id))) {
    // Free text, such as pasted moves, is not carried over.
    const settings = Object.fromEntries(
      game.settings.map(({ name, choices }) => [name, (choices && match.settings[name]) ?? ""]),
    );
    const other = match.players[rivalOf(seat)];
    const rival = other.kind === "seeker" ? ({ kind: "empty", keptFor: other.id } as const) : other;
    const options = { id, game, settings, seat: rivalOf(seat), rival, listed: false };
    const refusal = await createMatch(context, seeker, options);
    if (refusal) return refusal;
  }
  const rematch = (await context.read(id))?.match;
  if (!rematch || !isMatchLive(rematch)) return { id };
  return (await joinMatch(context, seeker, rematch)) ?? { id };
}

/**
 * Saves the rematch's id in the old match, so that both players use the same one. An earlier
 * rematch is replaced if it was called off, or expired, with a seat still empty.
 */
async function reserveRematchId(
  context: MatchContext,
  seeker: Seeker,
  { id: oldId, rematch }: Match,
): Promise<{ id: string } | Refusal> {
  const earlier = rematch && (await context.read(rematch))?.match;
  if (rematch && !(earlier && wasAbandoned(earlier))) return { id: rematch };

  // Add it to the seeker's open matches before the rival can see it, because they may be full.
  const id = newMatchId();
  const refusal = await addOpenMatch(context.store, seeker, id);
  if (refusal) return refusal;
  const { status } = await context.update(oldId, ({ match }) =>
    match.rematch === rematch ? { ...match, rematch: id } : "stale",
  );
  if (status === "taken") return { id };

  // Another request reserved an id first.
  await closeOpenMatch(context.store, context.courses, seeker, id);
  const otherId = (await context.read(oldId))?.match.rematch;
  return otherId ? { id: otherId } : NO_REMATCH;
}
