// The list of seekers, and what a teacher does there: renew or delete a group.

import { updateSiteSettings } from "../../catalogue/site-settings.js";
import type { SeekerSummary } from "../../classroom/board.js";
import { MAX_CARDS } from "../../classroom/cards.js";
import { compareByName, describeGroup, membersOf } from "../../classroom/groups.js";
import { deleteUselessSheets, listPendingSheets } from "../../classroom/pending-cards.js";
import { deleteDamagedSeeker, deleteSeekers } from "../../classroom/teacher-actions.js";
import { firstFew, msg, sentences } from "../../text/message.js";
import { foldName } from "../../text/names.js";
import type { Form } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  requireConfirmation,
  showAdminPage,
} from "../render/admin-page.js";
import { renewCards } from "./cards.js";
import { enrolFormModel } from "./enrol.js";

const SEEKER_LIST_PATH = adminPath("seekers");

const MAX_NAMES_SHOWN = 40;

export const DELETION_WARNING = msg("seekers.deleteText");

export const seekerListRoutes: readonly Route[] = [
  get(SEEKER_LIST_PATH, showSeekerList),
  post("/admin/joining", switchJoining),
  post("/admin/group/words", renewGroup),
  post("/admin/group/delete", deleteGroup),
  post("/admin/damaged/delete", deleteDamaged),
];

export function seekerPath({ id }: Pick<SeekerSummary, "id">): string {
  return adminPath("seekers", id);
}

function groupPath(group: string): string {
  return `${SEEKER_LIST_PATH}?${new URLSearchParams({ group })}`;
}

async function showSeekerList(page: PageRequest): Promise<void> {
  const { admin, games, store } = page.site;
  const everyone = await admin.roster.all();
  const [group, name] = [page.query("group"), page.query("name")];
  const members = group === undefined ? everyone : membersOf(everyone, group);
  const wanted = foldName(name ?? "");
  const found = members.filter(({ key }) => key.includes(wanted)).sort(compareByName);

  const paging = pagingOf(page, found.length);
  // An empty group is kept in the address, because it means the seekers who are in none.
  const filters = Object.entries({ group, name }).filter(([, value]) => value !== undefined);
  const linkTo = (number: number) =>
    `${SEEKER_LIST_PATH}?${new URLSearchParams({ page: String(number), ...Object.fromEntries(filters) })}`;
  const shown = found.slice(paging.start, paging.start + ROWS_PER_PAGE);
  const paste = enrolFormModel(everyone, { names: "", group: group ?? "" });
  const sheets = await listPendingSheets(store);
  const model = {
    ...pageLinks(paging, linkTo),
    rows: shown.map((seeker) => ({ ...seeker, path: seekerPath(seeker) })),
    paste,
    group,
    search: name ?? "",
    found:
      group === undefined
        ? msg("seekers.count", { count: found.length })
        : describeGroup(found.length, group),
    everyone: everyone.length,
    members: members.length,
    groups: paste.groups.map((one) => ({ ...one, path: groupPath(one.name) })),
    damaged: admin.roster.damaged,
    joining: games.settings.joining,
    waiting: sheets.map(([id, { label }]) => ({ label, path: adminPath("cards", id) })),
  };
  const notices = {
    opened: msg("joining.opened"),
    closed: msg("joining.closed"),
    deleted: msg("seekers.deleted"),
  };
  const view = "classroom/seeker-list";
  showAdminPage(page, { view, section: "seekers", title: msg("admin.seekers"), notices, model });
}

async function switchJoining(page: PageRequest, form: Form): Promise<void> {
  const joining = form.required("joining") === "open";
  await updateSiteSettings(page.site.store, () => ({ joining }));
  page.redirect(SEEKER_LIST_PATH, { notice: joining ? "opened" : "closed" });
}

async function renewGroup(page: PageRequest, form: Form): Promise<void> {
  const { members, label, back } = await loadGroup(page, form);
  if (members.length > MAX_CARDS) {
    const message = msg("cards.tooManyText", { max: MAX_CARDS });
    throw new PageError(422, msg("cards.tooMany"), message);
  }
  return renewCards(page, form, members, label, back);
}

async function deleteGroup(page: PageRequest, form: Form): Promise<void> {
  const { members, label, back } = await loadGroup(page, form);
  if (members.length === 0) return finishDeleting(page);
  const names = members.map(({ name }) => name);
  const text = sentences(
    msg("seekers.deleteNames", { names: firstFew(names, MAX_NAMES_SHOWN) }),
    DELETION_WARNING,
  );
  const warning = {
    title: msg("seekers.delete", { who: label }),
    text,
    button: msg("seekers.deleteAll"),
    back,
  };
  if (!requireConfirmation(page, form, warning)) return;
  await deleteSeekers(page.site.store, members);
  return finishDeleting(page);
}

async function deleteDamaged(page: PageRequest, form: Form): Promise<void> {
  const key = form.required("key");
  const warning = {
    title: msg("damaged.confirm", { name: key }),
    text: msg("damaged.confirmText"),
    button: msg("damaged.confirmButton"),
    back: SEEKER_LIST_PATH,
  };
  if (!requireConfirmation(page, form, warning)) return;
  await deleteDamagedSeeker(page.site.store, page.site.admin.roster, key);
  return finishDeleting(page);
}

export async function finishDeleting(page: PageRequest): Promise<void> {
  await deleteUselessSheets(page.site.store);
  page.redirect(SEEKER_LIST_PATH, { notice: "deleted" });
}

/** The group that a form names. */
async function loadGroup({ site }: PageRequest, form: Form) {
  const group = form.required("group");
  const members = membersOf(await site.admin.roster.all(), group).sort(compareByName);
  return { members, label: describeGroup(members.length, group), back: groupPath(group) };
}
