import { hash, randomBytes } from "node:crypto";
import { z } from "zod";
import { SEATS, type Seat } from "../engine/match.js";
import { Collection } from "../store/collection.js";
import { ifDamaged, type Store } from "../store/store.js";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A match in which nothing happens for this long is over, with no result. */
export const EXPIRES_AFTER_DAYS = 7;

export const MATCH_ID = /^[0-9a-f]{16}$/;

const Player = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("seeker"), id: z.string(), name: z.string() }),
  z.object({ kind: z.literal("computer"), level: z.string() }),
  /** A seat that is free, for anyone or for the one seeker that it is kept for. */
  z.object({ kind: z.literal("empty"), keptFor: z.string().nullable() }),
  z.object({ kind: z.literal("deleted") }),
]);

export type Player = Readonly<z.infer<typeof Player>>;

const Match = z.object({
  id: z.string().regex(MATCH_ID),
  game: z.string(),
  settings: z.record(z.string(), z.string()),
  players: z.tuple([Player, Player]),
  /** One for each seat, so that a rival's move never makes a form stale. */
  turns: z.tuple([z.int().min(0), z.int().min(0)]),
  progress: z.unknown(),
  /** How it ended. A match that was called off has no winner. */
  end: z
    .object({ winner: z.literal(SEATS).nullable(), by: z.enum(["play", "resignation", "paste"]) })
    .nullable(),
  rematch: z.string().nullable(),
  updated: z.iso.datetime(),
});

export type Match = Readonly<z.infer<typeof Match>>;

export const matches = new Collection<Match>("matches", Match);

/** Null for a damaged match, which may yet be mended, and must not shut its players out of the rest. */
export function readIfWhole(store: Store, id: string): Promise<Match | null | undefined> {
  return matches.read(store, id).catch(ifDamaged(() => null));
}

export type Stage = "open" | "playing" | "over" | "expired";

export function newMatchId(): string {
  return randomBytes(8).toString("hex");
}

/** The same for the same words, so that a form which is sent twice makes one match. */
export function matchIdFor(words: string): string {
  return hash("sha256", words).slice(0, 16);
}

export function stageOf({ end, players, updated }: Match, now = Date.now()): Stage {
  if (end) return "over";
  const abandoned = now - Date.parse(updated) > EXPIRES_AFTER_DAYS * DAY_MS;
  if (abandoned || players.some(({ kind }) => kind === "deleted")) return "expired";
  return players.some(({ kind }) => kind === "empty") ? "open" : "playing";
}

export function isLive(match: Match): boolean {
  return ["open", "playing"].includes(stageOf(match));
}

export function seatOf({ players }: Match, seeker: string | undefined): Seat | undefined {
  return SEATS.find((seat) => players[seat].kind === "seeker" && players[seat].id === seeker);
}

/** The seat that this seeker could take. */
export function freeSeatFor(match: Match, seeker: string | undefined): Seat | undefined {
  if (stageOf(match) !== "open" || seatOf(match, seeker) !== undefined) return undefined;
  return SEATS.find((seat) => {
    const player = match.players[seat];
    return player.kind === "empty" && (player.keptFor === null || player.keptFor === seeker);
  });
}

/** A pair with one side changed. */
export function withSide<T>([first, second]: readonly [T, T], seat: Seat, value: T): [T, T] {
  return seat === 0 ? [value, second] : [first, value];
}

/** Rises with all that the players do, and tells nothing of what they did. */
export function beatOf({ turns, players, end, rematch }: Match): number {
  const seated = players.filter(({ kind }) => kind !== "empty").length;
  return turns[0] + turns[1] + seated + Number(end !== null) + Number(rematch !== null);
}
