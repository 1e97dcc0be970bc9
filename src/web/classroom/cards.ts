// The page of sign-in cards to print.

import { hash, randomUUID } from "node:crypto";
import { encode } from "uqr";
import type { SeekerSummary } from "../../classroom/board.js";
import { makeCards, renewalsOf, viewCards } from "../../classroom/cards.js";
import {
  type CardSheet,
  createSheetOnce,
  findPendingSheet,
  SHEET_KEPT_MINUTES,
} from "../../classroom/pending-cards.js";
import { msg, type Wording } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { noSuchPage, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, withQuery } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { requireConfirmation, scopeOf, showAdminPage } from "../render/admin-page.js";
import { isLocalAddress, parseSiteAddress, siteAddressesOf } from "./address.js";
import { chosenOrigins, readAddressForPupils } from "./pupil-address.js";

const BAD_ADDRESS = {
  field: "address",
  message: msg("cards.badAddress", { example: "192.168.1.20:3000" }),
};

export const cardRoutes: readonly Route[] = [
  get("/admin/cards/:sheet", (page) => showCards(page)),
  post("/admin/cards/:sheet", chooseAddress),
];

/**
 * Makes a form's sheet of cards, unless an earlier click of the same form did, and redirects to it.
 * If `make` gives no sheet, it must have answered the request itself.
 */
export async function redirectToSheet(
  page: PageRequest,
  form: Form,
  make: () => Promise<Omit<CardSheet, "teacher"> | undefined>,
): Promise<void> {
  // A page gives its forms a random `once`, so a form that is sent twice has the same id both times.
  const { teacher } = scopeOf(page);
  const sent = [teacher, form.optional("once") ?? randomUUID(), page.path, form.entries()];
  const id = hash("sha256", JSON.stringify(sent), "hex").slice(0, 32);
  const makeOwn = () => make().then((sheet) => sheet && { ...sheet, teacher });
  if (await createSheetOnce(page.site.store, id, makeOwn)) page.redirect(adminPath("cards", id));
}

/** Asks for confirmation, then gives these seekers new words and redirects to their cards. */
export async function renewCards(
  page: PageRequest,
  form: Form,
  members: readonly SeekerSummary[],
  label: Wording,
  back: string,
): Promise<void> {
  const title = msg("cards.renew", { who: label });
  const text = msg("cards.renewText");
  if (!requireConfirmation(page, form, { title, text, button: msg("cards.renewButton"), back }))
    return;
  const { store, log } = page.site;
  const make = async () => ({
    label,
    ...(await makeCards(renewalsOf(store, members, page.language), log)),
  });
  return redirectToSheet(page, form, make);
}

/** An empty field goes back to the address that the server finds for itself. */
async function chooseAddress(page: PageRequest, form: Form): Promise<void> {
  await requireSheet(page);
  const { teacher } = scopeOf(page);
  const typed = form.required("address");
  const chosen = parseSiteAddress(typed);
  if (chosen) await chosenOrigins.update(page.site.store, teacher, () => chosen);
  else if (typed.trim() === "") await chosenOrigins.delete(page.site.store, teacher);
  else return showCards(page, typed);
  page.redirect(adminPath("cards", page.param("sheet")));
}

async function requireSheet(page: PageRequest): Promise<CardSheet> {
  const sheet = await findPendingSheet(page.site.store, page.param("sheet"));
  if (!sheet) {
    const message = msg("cards.goneText", { minutes: SHEET_KEPT_MINUTES });
    throw new PageError(410, msg("cards.gone"), message);
  }
  if (!scopeOf(page).mayOpen(sheet.teacher)) throw noSuchPage();
  return sheet;
}

async function showCards(page: PageRequest, badAddress?: string): Promise<void> {
  const sheet = await requireSheet(page);
  const address = await readAddressForPupils(page);
  const printable = await viewCards(page.site.store, sheet);
  const cards = printable.cards.map(({ name, group, words }) => {
    return { name, group, words, qr: drawQr(signInLink(name, address)) };
  });
  const model = {
    cards,
    notes: printable.notes,
    outdated: sheet.cards.length - cards.length,
    address,
    typed: badAddress ?? address,
    isLocal: isLocalAddress(address),
    others: siteAddressesOf(page.request)
      .network.map((origin) => page.siteAddress(origin))
      .filter((other) => other !== address),
    action: adminPath("cards", page.param("sheet")),
    minutes: SHEET_KEPT_MINUTES,
    fault: badAddress === undefined ? undefined : BAD_ADDRESS,
  };
  const title = msg("cards.title", { count: cards.length });
  showAdminPage(page, { view: "classroom/cards", section: "seekers", title, model });
}

/** The link holds no secret words, because scanners and browsers keep a history. */
function signInLink(seeker: string, address: string): string {
  const link = withQuery(`${address}/resume`, { seeker });
  // A name of emoji or of piled-up accents can outgrow a QR code, and must then be typed.
  return link.length <= MAX_QR_BYTES ? link : `${address}/resume`;
}

/** What the largest QR code holds, at the level of error correction that `drawQr` uses. */
const MAX_QR_BYTES = 2331;

/** A QR code, with the standard's blank margin, as one SVG path on a square of `size` units. */
export function drawQr(text: string): { size: number; path: string } {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: runs.join("") };
}
