// The list of seekers, by class.

import { compareByName } from "../../accounts/name.js";
import { updateSiteSettings } from "../../catalogue/site-settings.js";
import type { SeekerSummary } from "../../classroom/board.js";
import { describeSeekersIn, type SchoolClass } from "../../classroom/classes.js";
import { deleteUselessSheets, listPendingSheets } from "../../classroom/pending-cards.js";
import { deleteDamagedSeeker } from "../../classroom/teacher-actions.js";
import { msg } from "../../text/message.js";
import { foldName } from "../../text/names.js";
import { listColleagues } from "../accounts/colleagues.js";
import type { Form } from "../http/form.js";
import { noSuchPage } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { get, ownerOnly, post, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  requireConfirmation,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { type ClassView, classFieldsFor, requireClass, viewClasses } from "./class-names.js";
import { viewEnrolForm } from "./enrol.js";

const SEEKER_LIST_PATH = adminPath("seekers");

export const DELETION_WARNING = msg("seekers.deleteText");

const NOTICES = {
  opened: msg("joining.opened"),
  closed: msg("joining.closed"),
  deleted: msg("seekers.deleted"),
  shared: msg("sharing.begun"),
  unshared: msg("sharing.ended"),
};

export const seekerListRoutes: readonly Route[] = [
  get(SEEKER_LIST_PATH, showSeekerList),
  ownerOnly(post("/admin/joining", switchJoining)),
  ownerOnly(post("/admin/damaged/delete", deleteDamaged)),
];

export function seekerPath({ id }: Pick<SeekerSummary, "id">): string {
  return adminPath("seekers", id);
}

export function classPath(group: string): string {
  return `${SEEKER_LIST_PATH}?${new URLSearchParams({ group })}`;
}

/** The class that `group` stands for, and its pupils. An empty one means the seekers in no class. */
export async function loadGroup(page: PageRequest, group: string) {
  const scope = scopeOf(page);
  if (foldName(group) === "") {
    if (!scope.isOwner) throw noSuchPage();
    return { schoolClass: undefined, members: await scope.seekersInNoClass() };
  }
  const schoolClass = await requireClass(page, group);
  return { schoolClass, members: await scope.pupilsOf(schoolClass) };
}

async function showSeekerList(page: PageRequest): Promise<void> {
  const scope = scopeOf(page);
  const everyone = await scope.seekers();
  const [group, name] = [page.query("group"), page.query("name")];
  const { schoolClass, members } =
    group === undefined
      ? { schoolClass: undefined, members: everyone }
      : await loadGroup(page, group);
  const wanted = foldName(name ?? "");
  const found = members.filter(({ key }) => key.includes(wanted)).sort(compareByName);

  const paging = pagingOf(page, found.length);
  // An empty group is kept in the address, because it means the seekers who are in none.
  const filters = Object.entries({ group, name }).filter(([, value]) => value !== undefined);
  const linkTo = (number: number) =>
    `${SEEKER_LIST_PATH}?${new URLSearchParams({ page: String(number), ...Object.fromEntries(filters) })}`;
  const classes = await viewClasses(page, await scope.classes());
  const labelOf = (id?: string) => classes.find((one) => one.id === id)?.label ?? "";
  const sheets = await listPendingSheets(page.site.store);
  const model = {
    ...pageLinks(paging, linkTo),
    rows: found.slice(paging.start, paging.start + ROWS_PER_PAGE).map((seeker) => ({
      ...seeker,
      path: seekerPath(seeker),
      classLabel: labelOf(seeker.classId),
    })),
    paste: await viewEnrolForm(page, { names: "", ...classFieldsFor(page, schoolClass) }),
    group,
    classId: schoolClass?.id,
    mayDelete: !schoolClass || scope.mayManageClass(schoolClass),
    sharing: schoolClass && labelOf(schoolClass.id) && (await viewSharing(page, schoolClass)),
    search: name ?? "",
    found:
      group === undefined
        ? msg("seekers.count", { count: found.length })
        : describeSeekersIn(found.length, schoolClass?.name ?? ""),
    everyone: everyone.length,
    members: members.length,
    groups: await listGroups(page, classes),
    damaged: scope.damagedSeekers,
    isOwner: scope.isOwner,
    joining: page.site.games.settings.joining,
    waiting: sheets
      .filter(([, { teacher }]) => teacher === scope.teacher)
      .map(([id, { label }]) => ({ label, path: adminPath("cards", id) })),
  };
  const [view, title] = ["classroom/seeker-list", msg("admin.seekers")];
  showAdminPage(page, { view, section: "seekers", title, notices: NOTICES, model });
}

/** A link to each class, even an empty one, and to the seekers in none if there are any. */
async function listGroups(page: PageRequest, classes: readonly ClassView[]) {
  const scope = scopeOf(page);
  const { length: size } = await scope.seekersInNoClass();
  const groups = classes.map(async (one) => {
    const { id, label, ref } = one;
    return { id, label, size: (await scope.pupilsOf(one)).length, path: classPath(ref) };
  });
  const noClass = { id: undefined, label: msg("group.none"), size, path: classPath("") };
  return [...(size > 0 ? [noClass] : []), ...(await Promise.all(groups))];
}

/** The model of the template `accounts/sharing`. */
async function viewSharing(page: PageRequest, schoolClass: SchoolClass) {
  const scope = scopeOf(page);
  const colleagues = await listColleagues(page, schoolClass.teacher);
  const mayManage = scope.mayManageClass(schoolClass);
  const isShared = ({ id }: { id: string }) => schoolClass.sharedWith.includes(id);
  return {
    action: "/admin/group/share",
    classId: schoolClass.id,
    text: msg("sharing.classText"),
    sharers: colleagues.filter((one) => isShared(one) && (mayManage || one.id === scope.teacher)),
    others: mayManage ? colleagues.filter((one) => !isShared(one)) : [],
  };
}

async function switchJoining(page: PageRequest, form: Form): Promise<void> {
  const joining = form.required("joining") === "open";
  await updateSiteSettings(page.site.store, () => ({ joining }));
  page.redirect(SEEKER_LIST_PATH, { notice: joining ? "opened" : "closed" });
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
  await deleteDamagedSeeker(page.site.store, scopeOf(page), key);
  return finishDeleting(page);
}

export async function finishDeleting(page: PageRequest): Promise<void> {
  await deleteUselessSheets(page.site.store);
  page.redirect(SEEKER_LIST_PATH, { notice: "deleted" });
}
