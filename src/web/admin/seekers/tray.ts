import { hash, randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Batch, workingCards } from "../../../play/admin/cards.js";
import type { Form } from "../../form.js";
import type { Site } from "../../site.js";
import type { Visit } from "../../visit.js";
import { adminPath } from "../page.js";

export const KEPT_MINUTES = 30;

const MAX_BATCHES = 100;

/**
 * Cards that wait to be printed, by id. Their words are in memory only, and for long enough that
 * a refresh, a closed tab or a jammed printer loses none.
 */
type Tray = LRUCache<string, { readonly label: string; readonly batch: Promise<Batch> }>;

const trays = new WeakMap<Site, Tray>();

export function trayOf(site: Site): Tray {
  const tray: Tray =
    trays.get(site) ??
    new LRUCache({ max: MAX_BATCHES, ttl: KEPT_MINUTES * 60_000, ttlAutopurge: true });
  trays.set(site, tray);
  return tray;
}

export function cardsPath(id: string): string {
  return adminPath("cards", id);
}

/**
 * A page gives its forms a random `once`, so a form that is sent twice has the same id both
 * times. The second is led to the cards of the first, whose words it would otherwise replace.
 */
export function batchIdOf({ request }: Visit, form: Form): string {
  const sent = [form.optional("once") ?? randomUUID(), request.path, form.entries()];
  return hash("sha256", JSON.stringify(sent), "hex").slice(0, 32);
}

/** Makes the batch unless it is there already, and leads to it. */
export async function deliver(
  visit: Visit,
  id: string,
  label: string,
  make: () => Promise<Batch>,
): Promise<void> {
  const tray = trayOf(visit.site);
  const entry = tray.get(id) ?? { label, batch: make() };
  tray.set(id, entry);
  try {
    await entry.batch;
  } catch (error) {
    tray.delete(id);
    throw error;
  }
  visit.redirect(cardsPath(id));
}

/** Drops the batches with no working card left, so that the deleted are not named on any page. */
export async function sweepTray(site: Site): Promise<void> {
  const tray = trayOf(site);
  for (const [id, { batch }] of [...tray.entries()]) {
    if ((await workingCards(site.store, (await batch).cards)).length === 0) tray.delete(id);
  }
}
