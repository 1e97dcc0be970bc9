import { z } from "zod";
import { renewSecretWords } from "../../accounts/sign-in.js";
import { makeCards, workingCards } from "../../classroom/cards.js";
import { MAX_CARDS } from "../../classroom/class-list.js";
import { byName, membersOf } from "../../classroom/groups.js";
import type { SeekerSummary } from "../../classroom/pupil.js";
import { ExpiringRecords } from "../../store/expiring-records.js";
import { formatCount } from "../../text/format.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { withQuery } from "../http/paths.js";
import { requireConfirmation, showAdminPage } from "../render/admin-page.js";
import { addressForPupils, isLocal, parseAddress, whereaboutsOf } from "./address.js";
import { groupPath, seekerIn, seekerPath } from "./lookup.js";
import { drawQr, MAX_QR_BYTES } from "./qr.js";
import { cardsPath, deliver, findSheet, KEPT_MINUTES } from "./tray.js";
import { membersPhrase } from "./wording.js";

const RENEWAL =
  "Secret words are not stored, so printing again makes new ones. The old words stop working, " +
  "and devices that used them are signed out. Saved games are kept.";

const BAD_ADDRESS = { field: "address", message: "Type an address such as 192.168.1.20:3000." };

/** The address that the teacher typed. It lasts a school day, as tomorrow's may well differ. */
const addresses = new ExpiringRecords("address", z.string(), 12 * 60);
const CHOSEN = "chosen";

/** An empty field goes back to the address that the server finds for itself. */
export async function chooseAddress(visit: PageRequest, form: Form): Promise<void> {
  const typed = form.required("address");
  const chosen = parseAddress(typed);
  if (chosen) await addresses.update(visit.site.store, CHOSEN, () => chosen);
  else if (typed.trim() === "") await addresses.delete(visit.site.store, CHOSEN);
  else return showCards(visit, typed);
  visit.redirect(cardsPath(String(visit.request.params.batch)));
}

export async function showCards(visit: PageRequest, badAddress?: string): Promise<void> {
  const id = String(visit.request.params.batch);
  const batch = await findSheet(visit.site.store, id);
  if (!batch) {
    const message = `Cards are kept for ${KEPT_MINUTES} minutes. Those you printed still work. For others, give the seeker or the group new words.`;
    throw new PageError(410, "These cards are no longer kept", message);
  }
  const working = await workingCards(visit.site.store, batch.cards);
  const whereabouts = whereaboutsOf(visit.request);
  const fault = badAddress === undefined ? undefined : BAD_ADDRESS;
  const address = (await addresses.read(visit.site.store, CHOSEN)) ?? addressForPupils(whereabouts);
  const cards = working.map(({ name, group, words }) => {
    return { name, group, words, qr: drawQr(linkFor(name, address)) };
  });
  const model = {
    cards,
    notes: batch.notes,
    outdated: batch.cards.length - cards.length,
    address,
    typed: badAddress ?? address,
    isLocal: isLocal(address),
    others: whereabouts.network.filter((other) => other !== address),
    action: cardsPath(id),
    minutes: KEPT_MINUTES,
    fault,
  };
  const title = `${formatCount(cards.length, "card")} to print`;
  showAdminPage(visit, {
    view: "classroom/seekers/cards",
    section: "seekers",
    title,
    model,
    status: fault ? 422 : 200,
  });
}

/** It holds no words, since scanners and browsers keep a history. */
function linkFor(seeker: string, address: string): string {
  const door = `${address}/resume`;
  const link = withQuery(door, { seeker });
  // A name of emoji or of piled-up accents can outgrow a code, and is then left to be typed.
  return link.length <= MAX_QR_BYTES ? link : door;
}

export async function renewSeeker(visit: PageRequest, form: Form): Promise<void> {
  const { pupil } = await seekerIn(visit);
  return renew(visit, form, [pupil], pupil.name, seekerPath(pupil));
}

export async function renewGroup(visit: PageRequest, form: Form): Promise<void> {
  const group = form.required("group");
  const members = membersOf(await visit.site.admin.roster.all(), group).sort(byName);
  if (members.length > MAX_CARDS) {
    const message = `Paste their names, at most ${MAX_CARDS} at a time, and choose new words for them.`;
    throw new PageError(422, "That group is too large to print at once", message);
  }
  return renew(visit, form, members, membersPhrase(members.length, group), groupPath(group));
}

async function renew(
  visit: PageRequest,
  form: Form,
  pupils: readonly SeekerSummary[],
  who: string,
  back: string,
) {
  const title = `Give new secret words to ${who}?`;
  if (
    !requireConfirmation(visit, form, { title, text: RENEWAL, button: "Yes, make new words", back })
  )
    return;
  const { store, log } = visit.site;
  const orders = pupils.map((pupil) => ({
    name: pupil.name,
    make: () => renewSecretWords(store, pupil),
  }));
  return deliver(visit, form, async () => ({ label: who, ...(await makeCards(orders, log)) }));
}
