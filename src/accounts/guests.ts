/*
 * A guest is a seeker with no name and no secret words, whom only a browser's cookie can reach.
 * Their records have a fixed set of keys, the slots. So however many servers there are, and whether
 * or not anything sweeps them, there are never more guests than slots.
 */

import { hash } from "node:crypto";
import { ifDamaged, type Store } from "../store/store.js";
import { deleteArchives, readSave } from "./archive.js";
import { newSeeker, type Seeker, type SeekerRef, seekers } from "./seeker.js";

export const MAX_GUESTS = 1000;

/** No name begins with a space, so no other seeker has such a key. */
const SLOT_PREFIX = " guest ";

/** How many slots a browser tries. With half of all taken, it finds none once in 65,000 times. */
const SLOTS_TRIED = 16;

const HOUR_MS = 60 * 60_000;

/** How long a guest is kept after they last got further in a game. */
const KEPT_MS = 24 * HOUR_MS;
const KEPT_WITHOUT_PLAYING_MS = HOUR_MS;

export function isGuest({ recordKey }: Pick<SeekerRef, "recordKey">): boolean {
  return recordKey.startsWith(SLOT_PREFIX);
}

/**
 * Makes a browser's guest, or finds the one that the first tap of a double tap made.
 * Undefined if there is no room.
 */
export async function createGuest(store: Store, browser: string): Promise<Seeker | undefined> {
  const id = `guest-${hash("sha256", browser).slice(0, 32)}`;
  const slots = Array.from({ length: SLOTS_TRIED }, (_, attempt) => slotOf(id, attempt));
  const own = (await readSlots(store, slots)).find((guest) => guest.id === id);
  if (own) return own;

  for (const recordKey of slots) {
    const guest = await takeSlot(store, { ...newSeeker("Guest", null, id), recordKey });
    if (guest) return guest;
  }
  return undefined;
}

async function takeSlot(store: Store, guest: Seeker): Promise<Seeker | undefined> {
  const [holder] = await readSlots(store, [guest.recordKey]);
  if (holder && hasLapsed(holder)) await deleteGuest(store, holder);
  return seekers
    .update(store, guest.recordKey, (now) =>
      now ? { result: now.id === guest.id ? now : undefined } : { save: guest, result: guest },
    )
    .catch(ifDamaged(() => undefined));
}

/** All that a guest takes along to a named seeker. The next move archives what does not fit. */
export async function readGuestProgress(store: Store, guest: Seeker) {
  const saves = await Promise.all(guest.saves.map(({ game }) => readSave(store, guest, game)));
  const { course, achievements } = guest;
  return { saves: saves.filter((save) => save !== undefined), course, achievements };
}

export async function deleteGuest(store: Store, guest: Seeker): Promise<void> {
  // The archives go first, so that after a crash the guest is still there to be deleted again.
  // Finding them lists everyone's, and a guest who has played only one game has none.
  if (guest.saves.length > 1) await deleteArchives(store, [guest]);
  await seekers.deleteIf(store, guest.recordKey, ({ id }) => id === guest.id);
}

/** Several servers may do this at once. */
export async function deleteLapsedGuests(store: Store, signal?: AbortSignal): Promise<void> {
  for (let slot = 0; slot < MAX_GUESTS && !signal?.aborted; slot++) {
    const [guest] = await readSlots(store, [SLOT_PREFIX + slot]);
    if (guest && hasLapsed(guest)) await deleteGuest(store, guest);
  }
}

function hasLapsed({ joined, saves }: Seeker): boolean {
  const times = [joined, ...saves.flatMap(({ mark }) => mark?.progressed ?? [])].map(Date.parse);
  return Date.now() - Math.max(...times) > (saves.length > 0 ? KEPT_MS : KEPT_WITHOUT_PLAYING_MS);
}

function slotOf(id: string, attempt: number): string {
  return SLOT_PREFIX + (hash("sha256", `${id} ${attempt}`, "buffer").readUInt32BE() % MAX_GUESTS);
}

async function readSlots(store: Store, keys: readonly string[]): Promise<Seeker[]> {
  const read = (key: string) => seekers.read(store, key).catch(ifDamaged(() => undefined));
  return (await Promise.all(keys.map(read))).filter((guest) => guest !== undefined);
}
