import type { Seeker } from "../accounts/seeker.js";
import { type IMatchGame, rivalOf, type Seat } from "../engine/match.js";
import { isRefusal, type Refusal } from "../engine/state.js";
import { closeMatch, noteMatch } from "./credit.js";
import {
  freeSeatFor,
  isLive,
  type Match,
  matches,
  newMatchId,
  type Player,
  seatOf,
  withSide,
} from "./match.js";
import type { MatchContext } from "./match-context.js";
import { type Table, withInstantReply } from "./table.js";

const SEAT_TAKEN: Refusal = { refusal: "That seat is not free any more. You can watch." };
const NO_REMATCH: Refusal = { refusal: "There can be no rematch of this one." };

export interface Challenge {
  readonly game: IMatchGame;
  readonly settings: Readonly<Record<string, string>>;
  /** The challenger's own seat. */
  readonly seat: Seat;
  readonly rival: Player;
  /** Whether to offer it in the list of open matches. */
  readonly listed: boolean;
}

/** Gives the match's id. With an id that is taken, it makes nothing. */
export async function createMatch(
  arena: MatchContext,
  seeker: Seeker,
  challenge: Challenge,
  id = newMatchId(),
): Promise<string | Refusal> {
  const { game, settings, seat, rival, listed } = challenge;
  const start = game.start(settings);
  if (isRefusal(start)) return start;
  if (await arena.read(id)) return id;
  const full = await noteMatch(arena.store, seeker, id);
  if (full) return full;

  const winner = game.winnerOf(start.progress);
  const match = withInstantReply({
    game,
    match: {
      id,
      game: game.id,
      settings,
      players: withSide([rival, rival], seat, playerOf(seeker)),
      turns: [0, 0],
      progress: start.progress,
      end: winner === undefined ? null : { winner, by: "paste" },
      rematch: null,
      updated: new Date().toISOString(),
    },
  });
  const made = await matches.update(arena.store, id, (taken) =>
    taken ? { result: false } : { save: match, result: true },
  );
  if (made && listed) await arena.lobby.setListed(id, true);
  if (made) await arena.follow({ game, match });
  return id;
}

/** Of two who ask at once, the match's queue seats the first and refuses the second. */
export async function joinMatch(
  arena: MatchContext,
  seeker: Seeker,
  { match }: Table,
): Promise<Refusal | undefined> {
  if (seatOf(match, seeker.id) !== undefined) return undefined;
  if (freeSeatFor(match, seeker.id) === undefined) return SEAT_TAKEN;
  const full = await noteMatch(arena.store, seeker, match.id);
  if (full) return full;

  const { status } = await arena.change(match.id, ({ match: now }) => {
    if (seatOf(now, seeker.id) !== undefined) return undefined;
    const seat = freeSeatFor(now, seeker.id);
    return seat === undefined
      ? SEAT_TAKEN
      : { ...now, players: withSide(now.players, seat, playerOf(seeker)) };
  });
  if (status === "refused") await closeMatch(arena.store, arena.shelf.courses, seeker, match.id);
  else await arena.lobby.setListed(match.id, false);
  return status === "refused" ? SEAT_TAKEN : undefined;
}

/** The first to ask makes the new match, with the seats swapped. The second takes the one kept for them. */
export async function askRematch(
  arena: MatchContext,
  seeker: Seeker,
  table: Table,
  seat: Seat,
): Promise<string | Refusal> {
  const { game, match } = table;
  const rival = match.players[rivalOf(seat)];
  if (!canRematch(match, seat)) return NO_REMATCH;

  const id = await rematchIdOf(arena, seeker, match);
  if (typeof id !== "string") return id;
  if (!(await arena.read(id))) {
    // Free text, such as the moves of a pasted game, was for that one match.
    const settings = Object.fromEntries(
      game.settings.map(({ name, choices }) => [name, (choices && match.settings[name]) ?? ""]),
    );
    const kept = rival.kind === "seeker" ? ({ kind: "empty", keptFor: rival.id } as const) : rival;
    const made = await createMatch(
      arena,
      seeker,
      { game, settings, seat: rivalOf(seat), rival: kept, listed: false },
      id,
    );
    if (typeof made !== "string") return made;
  }
  const next = await arena.read(id);
  return (next && isLive(next.match) ? await joinMatch(arena, seeker, next) : undefined) ?? id;
}

/** Agrees on the new match's id. One that was called off, or expired with a seat empty, is replaced. */
async function rematchIdOf(
  arena: MatchContext,
  seeker: Seeker,
  match: Match,
): Promise<string | Refusal> {
  const { rematch } = match;
  const earlier = rematch && (await arena.read(rematch))?.match;
  const fellThrough =
    earlier && !isLive(earlier) && earlier.players.some(({ kind }) => kind === "empty");
  if (rematch && !fellThrough) return rematch;

  // Noted before it is announced, since the seeker may have no room for it.
  const id = newMatchId();
  const full = await noteMatch(arena.store, seeker, id);
  if (full) return full;
  const { status } = await arena.change(match.id, ({ match: now }) =>
    now.rematch === rematch ? { ...now, rematch: id } : undefined,
  );
  if (status === "taken") return id;
  await closeMatch(arena.store, arena.shelf.courses, seeker, id);
  return (await arena.read(match.id))?.match.rematch ?? NO_REMATCH;
}

export function canRematch(match: Match, seat: Seat): boolean {
  return match.end !== null && ["seeker", "computer"].includes(match.players[rivalOf(seat)].kind);
}

function playerOf({ id, name }: Seeker): Player {
  return { kind: "seeker", id, name };
}
