import { hash, randomBytes } from "node:crypto";
import { z } from "zod";
import { seekerKeyOf } from "../accounts/name.js";
import type { Seeker } from "../accounts/seeker.js";
import { SEATS, type Seat } from "../engine/match.js";
import { Collection, type Migration } from "../store/collection.js";
import { ifDamaged, type Store } from "../store/store.js";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A match in which nothing happens for this long expires, with no result. */
export const MAX_IDLE_DAYS = 7;

export const MATCH_ID_PATTERN = /^[0-9a-f]{16}$/;

const MatchPlayer = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("seeker"), id: z.string(), recordKey: z.string(), name: z.string() }),
  z.object({ kind: z.literal("computer"), level: z.string() }),
  /** A free seat. If `keptFor` is a seeker's id, only they may take it. */
  z.object({ kind: z.literal("empty"), keptFor: z.string().nullable() }),
  /** A seeker who has since been deleted. */
  z.object({ kind: z.literal("deleted") }),
]);

export type MatchPlayer = Readonly<z.infer<typeof MatchPlayer>>;

/** The saved record of a match. */
const Match = z.object({
  id: z.string().regex(MATCH_ID_PATTERN),
  game: z.string(),
  settings: z.record(z.string(), z.string()),
  players: z.tuple([MatchPlayer, MatchPlayer]),
  /** Each seat has its own turn counter, so that a rival's move never makes a form stale. */
  turns: z.tuple([z.int().min(0), z.int().min(0)]),
  /** For each seat, a fingerprint of its last move. */
  lastActions: z.tuple([z.string(), z.string()]),
  progress: z.unknown(),
  /** How it ended. A match that was called off has no winner. */
  end: z
    .object({ winner: z.literal(SEATS).nullable(), by: z.enum(["play", "resignation", "paste"]) })
    .nullable(),
  /** The id of the rematch, once a player has asked for one. */
  rematch: z.string().nullable(),
  updated: z.iso.datetime(),
});

export type Match = Readonly<z.infer<typeof Match>>;

/** Version 2 adds each seeker's key, which until then followed from their name, and `lastActions`. */
const toVersion2: Migration = (match) => ({
  ...match,
  lastActions: ["", ""],
  players: (match.players as MatchPlayer[]).map((player) =>
    player.kind === "seeker" ? { ...player, recordKey: seekerKeyOf(player.name) } : player,
  ),
});

export const matches = new Collection<Match>("matches", Match, [toVersion2]);

/**
 * Returns null for a damaged match, and undefined for a missing one. A damaged match may yet be
 * repaired, and meanwhile must not keep its players from their other matches.
 */
export function readMatchIfValid(store: Store, id: string): Promise<Match | null | undefined> {
  return matches.read(store, id).catch(ifDamaged(() => null));
}

/** An open match is waiting for its second player. */
type MatchStage = "open" | "playing" | "over" | "expired";

export function newMatchId(): string {
  return randomBytes(8).toString("hex");
}

/** The same text always gives the same id, so that a form which is sent twice makes one match. */
export function deriveMatchId(text: string): string {
  return hash("sha256", text).slice(0, 16);
}

export function matchStageOf({ end, players, updated }: Match): MatchStage {
  if (end) return "over";
  const isIdle = Date.now() - Date.parse(updated) > MAX_IDLE_DAYS * DAY_MS;
  if (isIdle || players.some(({ kind }) => kind === "deleted")) return "expired";
  return players.some(({ kind }) => kind === "empty") ? "open" : "playing";
}

/** Whether a match is waiting for a player or being played. */
export function isMatchLive(match: Match): boolean {
  return ["open", "playing"].includes(matchStageOf(match));
}

/** Whether a match was called off, or expired, with a seat still empty. */
export function wasAbandoned(match: Match): boolean {
  return !isMatchLive(match) && match.players.some(({ kind }) => kind === "empty");
}

export function asPlayer({ id, recordKey, name }: Seeker): MatchPlayer {
  return { kind: "seeker", id, recordKey, name };
}

/** The seat of the seeker with this id, if they are playing. */
export function findSeat({ players }: Match, seeker: string | undefined): Seat | undefined {
  return SEATS.find((seat) => players[seat].kind === "seeker" && players[seat].id === seeker);
}

/** The seat that the seeker with this id could take, if any. */
export function findFreeSeat(match: Match, seeker: string | undefined): Seat | undefined {
  if (matchStageOf(match) !== "open" || findSeat(match, seeker) !== undefined) return undefined;
  return SEATS.find((seat) => {
    const player = match.players[seat];
    return player.kind === "empty" && (player.keptFor === null || player.keptFor === seeker);
  });
}

/** Copies a pair that holds a value for each seat, and replaces one of the two. */
export function replaceAtSeat<T>([first, second]: readonly [T, T], seat: Seat, value: T): [T, T] {
  return seat === 0 ? [value, second] : [first, value];
}

/** A change counter for long polling. It reveals no secret move. */
export function changeCount({ turns, players, end, rematch }: Match): number {
  const seated = players.filter(({ kind }) => kind !== "empty").length;
  return turns[0] + turns[1] + seated + Number(end !== null) + Number(rematch !== null);
}
