import { z } from "zod";
import { DerivedKey, loadSigningKey } from "../accounts/secrets.js";
import { ExpiringRecords } from "../store/expiring-records.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import type { Wording } from "../text/message.js";
import { type CardBatch, viewCards } from "./cards.js";

export const SHEET_KEPT_MINUTES = 30;

const MAX_SHEETS = 500;

/** A batch of cards, and a label that says who they are for. */
export interface CardSheet extends CardBatch {
  readonly label: Wording;
  /** The id of the teacher who made it. */
  readonly teacher: string;
}

/**
 * Sheets that wait to be printed, for long enough that a refresh, a closed tab or a jammed printer
 * loses none. They are encrypted, so that no words can be read in a database or in its logs.
 */
const sheets = new ExpiringRecords("cards", z.string(), SHEET_KEPT_MINUTES);

export async function findPendingSheet(store: Store, id: string): Promise<CardSheet | undefined> {
  const encrypted = await sheets.read(store, id);
  return encrypted ? ((await loadKey(store)).decrypt(encrypted) as CardSheet) : undefined;
}

/** Each sheet with its id, the latest first. */
export async function listPendingSheets(store: Store): Promise<[string, CardSheet][]> {
  const key = await loadKey(store);
  return (await sheets.all(store)).flatMap(([id, encrypted]) => {
    const sheet = key.decrypt(encrypted) as CardSheet | undefined;
    return sheet ? [[id, sheet]] : [];
  });
}

/**
 * Calls `make` unless this sheet exists already, and resolves to whether it exists now. Otherwise
 * the second click of a double click would replace the words on the cards of the first.
 */
export async function createSheetOnce(
  store: Store,
  id: string,
  make: () => Promise<CardSheet | undefined>,
): Promise<boolean> {
  const key = await loadKey(store);
  return withLock(store, `cards ${id}`, async () => {
    if (await sheets.read(store, id)) return true;
    await sheets.trim(store, MAX_SHEETS - 1);
    const sheet = await make();
    return sheets.update(store, id, () => sheet && key.encrypt(sheet));
  });
}

/** Deletes the sheets with no working card left, so that no page names a deleted seeker. */
export async function deleteUselessSheets(store: Store): Promise<void> {
  for (const [id, sheet] of await listPendingSheets(store)) {
    if ((await viewCards(store, sheet)).cards.length === 0) await sheets.delete(store, id);
  }
}

async function loadKey(store: Store): Promise<DerivedKey> {
  return new DerivedKey(await loadSigningKey(store), "cards");
}
