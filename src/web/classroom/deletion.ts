import { byName, membersOf } from "../../classroom/groups.js";
import type { SeekerSummary } from "../../classroom/pupil.js";
import { deleteDamaged, deleteSeekers } from "../../classroom/removal.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { requireConfirmation } from "../render/admin-page.js";
import { findPupil, groupPath, LIST_PATH, seekerPath } from "./lookup.js";
import { sweepTray } from "./tray.js";
import { membersPhrase } from "./wording.js";

const LOSS =
  "Their saved games and achievements go too, and their cards stop working. This cannot be undone.";

const NAMES_SHOWN = 40;

export async function removeSeeker(visit: PageRequest, form: Form): Promise<void> {
  const pupil = await findPupil(visit);
  // The second click of two finds them gone, which is what it asked for.
  if (!pupil) return finish(visit);
  const warning = {
    title: `Delete ${pupil.name}?`,
    text: LOSS,
    button: "Yes, delete this seeker",
    back: seekerPath(pupil),
  };
  if (!requireConfirmation(visit, form, warning)) return;
  await deleteSeekers(visit.site.store, [pupil]);
  return finish(visit);
}

export async function removeGroup(visit: PageRequest, form: Form): Promise<void> {
  const group = form.required("group");
  const members = membersOf(await visit.site.admin.roster.all(), group).sort(byName);
  if (members.length === 0) return finish(visit);
  const warning = {
    title: `Delete ${membersPhrase(members.length, group)}?`,
    text: `This deletes ${namesOf(members)}. ${LOSS}`,
    button: "Yes, delete them all",
    back: groupPath(group),
  };
  if (!requireConfirmation(visit, form, warning)) return;
  await deleteSeekers(visit.site.store, members);
  return finish(visit);
}

export async function removeDamaged(visit: PageRequest, form: Form): Promise<void> {
  const key = form.required("key");
  const warning = {
    title: `Delete the damaged save of “${key}”?`,
    text: "It might be mended by hand: the log names the file and its fault. Deleting it frees the name, and cannot be undone.",
    button: "Yes, delete this save",
    back: LIST_PATH,
  };
  if (!requireConfirmation(visit, form, warning)) return;
  await deleteDamaged(visit.site.store, visit.site.admin.roster, key);
  return finish(visit);
}

async function finish(visit: PageRequest): Promise<void> {
  await sweepTray(visit.site.store);
  visit.redirect(LIST_PATH, { notice: "deleted" });
}

function namesOf(pupils: readonly SeekerSummary[]): string {
  const names = pupils.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (pupils.length > NAMES_SHOWN) names.push(`${pupils.length - NAMES_SHOWN} more`);
  return new Intl.ListFormat("en-GB").format(names);
}
