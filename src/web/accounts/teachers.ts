// The owner's list of teachers: inviting one, giving a new link, and removing one.

import { ADMIN_ACCOUNT } from "../../accounts/admin-password.js";
import {
  findInvitedTeacher,
  hasOpenInvitation,
  INVITATION_DAYS,
  inviteTeacher,
  renewInvitation,
} from "../../accounts/invitations.js";
import { parseSeekerName } from "../../accounts/name.js";
import { readTeacher, type Teacher, teachers } from "../../accounts/teachers.js";
import { removeTeacher } from "../../classroom/remove-teacher.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { type Message, msg } from "../../text/message.js";
import { isLocalAddress } from "../classroom/address.js";
import { readAddressForPupils } from "../classroom/pupil-address.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchPage } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../http/paths.js";
import { get, ownerOnly, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { listColleagues } from "./colleagues.js";
import { invitationPath } from "./invitation.js";

const TEACHERS_PATH = adminPath("teachers");

export const teacherRoutes: readonly Route[] = [
  get(TEACHERS_PATH, (page) => showTeachers(page)),
  post(TEACHERS_PATH, invite),
  post("/admin/teachers/:teacher/invitation", renew),
  get("/admin/teachers/:teacher/remove", (page) => showRemoval(page)),
  post("/admin/teachers/:teacher/remove", remove),
].map(ownerOnly);

async function showTeachers(page: PageRequest, typed?: { name: string; fault: FieldError }) {
  const scope = scopeOf(page);
  const classes = await scope.classes();
  const rows = (await scope.teachers()).map((teacher) => ({
    name: teacher.name,
    path: adminPath("teachers", teacher.id),
    isLeaving: teacher.isLeaving,
    status: describeStatus(teacher),
    classes: classes.filter((one) => one.teacher === teacher.id).map(({ name }) => name),
  }));
  showAdminPage(page, {
    view: "accounts/teachers",
    section: "teachers",
    title: msg("admin.teachers"),
    notices: { removed: msg("teachers.removed") },
    model: { rows, invitation: await viewInvitation(page), ...typed },
  });
}

function describeStatus(teacher: Teacher): Message {
  if (teacher.isLeaving) return msg("teachers.leaving");
  if (hasOpenInvitation(teacher)) return msg("teachers.invited");
  return teacher.invitation?.isUsed === false && !teacher.password
    ? msg("teachers.lapsed")
    : msg("teachers.active");
}

/** The link that this browser made last, for as long as it works. */
async function viewInvitation(page: PageRequest) {
  const { store, cookies } = page.site;
  const code = cookies.invitation.read(page.request);
  const teacher = code && (await findInvitedTeacher(store, code));
  if (!teacher || !hasOpenInvitation(teacher)) return undefined;
  const link = (await readAddressForPupils(page)) + invitationPath(code);
  return { name: teacher.name, link, days: INVITATION_DAYS, isLocal: isLocalAddress(link) };
}

async function invite(page: PageRequest, form: Form): Promise<void> {
  const typed = form.required("name");
  const name = parseSeekerName(typed);
  const code = isRefusal(name) ? name : await inviteTeacher(page.site.store, name, nonceOf(form));
  if (typeof code === "string") return redirectToInvitation(page, code);
  const fault = { field: "name", message: refusalWording(code) };
  return showTeachers(page, { name: typed, fault });
}

async function renew(page: PageRequest, form: Form): Promise<void> {
  const teacher = await readTeacher(page.site.store, page.param("teacher"));
  if (!teacher) throw noSuchPage();
  redirectToInvitation(page, await renewInvitation(page.site.store, teacher, nonceOf(form)));
}

/** The CSRF token is secret and new on every page, so only a form that is sent twice repeats it. */
function nonceOf(form: Form): string {
  return form.required("token");
}

function redirectToInvitation(page: PageRequest, code: string): void {
  page.site.cookies.invitation.write(page.response, code);
  page.redirect(TEACHERS_PATH);
}

async function showRemoval(page: PageRequest, fault?: FieldError): Promise<void> {
  const teacher = await teachers.read(page.site.store, page.param("teacher"));
  if (!teacher) throw noSuchPage();
  showAdminPage(page, {
    view: "accounts/remove-teacher",
    section: "teachers",
    title: msg("teachers.confirmRemove", { name: teacher.name }),
    model: { action: page.path, heirs: await listColleagues(page, teacher.id), fault },
  });
}

async function remove(page: PageRequest, form: Form): Promise<void> {
  if (form.optional("confirm") !== "yes") return showRemoval(page);
  const heir = form.optional("heir") ?? ADMIN_ACCOUNT;
  const refusal = await removeTeacher(page.site.store, scopeOf(page), page.param("teacher"), heir);
  if (refusal) return showRemoval(page, { field: "heir", message: refusalWording(refusal) });
  page.redirect(TEACHERS_PATH, { notice: "removed" });
}
