import { hash, randomUUID } from "node:crypto";
import { z } from "zod";
import { loadSigningKey } from "../../accounts/secrets.js";
import { type Batch, workingCards } from "../../classroom/cards.js";
import { ExpiringRecords } from "../../store/expiring-records.js";
import { withLock } from "../../store/queue.js";
import type { Store } from "../../store/store.js";
import { DerivedKey } from "../http/cookies.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../render/admin-page.js";

export const KEPT_MINUTES = 30;

const MAX_SHEETS = 100;

/** A batch of cards, and who they are for. */
export interface Sheet extends Batch {
  readonly label: string;
}

/**
 * Sheets that wait to be printed, for long enough that a refresh, a closed tab or a jammed printer
 * loses none. They are encrypted, so that no words can be read in a database or in its logs.
 */
const tray = new ExpiringRecords("cards", z.string(), KEPT_MINUTES);

export function cardsPath(id: string): string {
  return adminPath("cards", id);
}

export async function findSheet(store: Store, id: string): Promise<Sheet | undefined> {
  const sealed = await tray.read(store, id);
  return sealed === undefined ? undefined : open(await sealOf(store), sealed);
}

/** By id, the latest first. */
export async function waitingSheets(store: Store): Promise<[string, Sheet][]> {
  const seal = await sealOf(store);
  return (await tray.all(store)).flatMap(([id, sealed]): [string, Sheet][] => {
    const sheet = open(seal, sealed);
    return sheet ? [[id, sheet]] : [];
  });
}

/**
 * Makes the form's sheet unless it is there already, and leads to it. So the second click of two
 * is led to the cards of the first, whose words it would otherwise replace.
 * `make` gives nothing if it has answered the visit itself.
 */
export async function deliver(
  visit: PageRequest,
  form: Form,
  make: () => Promise<Sheet | undefined>,
): Promise<void> {
  const { store } = visit.site;
  const id = sheetIdOf(visit, form);
  const seal = await sealOf(store);
  await withLock(store, `cards ${id}`, async () => {
    if (!(await tray.read(store, id))) {
      await tray.trim(store, MAX_SHEETS - 1);
      const sheet = await make();
      if (!sheet) return;
      await tray.update(store, id, () => seal.close(sheet));
    }
    visit.redirect(cardsPath(id));
  });
}

/** Drops the sheets with no working card left, so that the deleted are not named on any page. */
export async function sweepTray(store: Store): Promise<void> {
  for (const [id, { cards }] of await waitingSheets(store)) {
    if ((await workingCards(store, cards)).length === 0) await tray.delete(store, id);
  }
}

/** A page gives its forms a random `once`, so a form that is sent twice has the same id both times. */
function sheetIdOf({ request }: PageRequest, form: Form): string {
  const sent = [form.optional("once") ?? randomUUID(), request.path, form.entries()];
  return hash("sha256", JSON.stringify(sent), "hex").slice(0, 32);
}

async function sealOf(store: Store): Promise<DerivedKey> {
  return new DerivedKey(await loadSigningKey(store), "cards");
}

/** Nothing but a sheet is ever closed with this seal. */
function open(seal: DerivedKey, sealed: string): Sheet | undefined {
  return seal.open(sealed) as Sheet | undefined;
}
