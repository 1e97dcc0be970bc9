// The page that an invitation's link leads to, where a teacher chooses a password.

import { MIN_PASSWORD_LENGTH } from "../../accounts/admin-password.js";
import {
  acceptInvitation,
  findInvitedTeacher,
  hasOpenInvitation,
} from "../../accounts/invitations.js";
import type { Teacher } from "../../accounts/teachers.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { get, post, type Route } from "../http/route.js";
import { checkPassword, checkPasswordLength, signInTeacher } from "./admin-sign-in.js";

export const invitationRoutes: readonly Route[] = [
  get("/invitation/:code", (page) => showInvitation(page)),
  post("/invitation/:code", accept),
];

export function invitationPath(code: string): string {
  return `/invitation/${code}`;
}

function findInvited(page: PageRequest): Promise<Teacher | undefined> {
  return findInvitedTeacher(page.site.store, page.param("code"));
}

function showGone(page: PageRequest): void {
  const [view, title] = ["accounts/invitation-gone", [msg("invitation.gone")]];
  page.show({ view, title, status: 410, model: {} });
}

async function showInvitation(page: PageRequest, fault?: FieldError): Promise<void> {
  const teacher = await findInvited(page);
  if (!teacher || !hasOpenInvitation(teacher)) return showGone(page);
  page.show({
    view: "accounts/invitation",
    title: [fault?.message, msg("invitation.title")],
    status: fault ? 422 : 200,
    model: { name: teacher.name, action: page.path, least: MIN_PASSWORD_LENGTH, fault },
  });
}

async function accept(page: PageRequest, form: Form): Promise<void> {
  const [invited, chosen] = [await findInvited(page), form.required("password")];
  const message = checkPasswordLength(chosen);
  if (!invited) return showGone(page);
  if (message) return showInvitation(page, { field: "password", message });

  const accepted =
    hasOpenInvitation(invited) &&
    (await acceptInvitation(page.site.store, page.param("code"), chosen));
  const teacher = accepted || (await recogniseSecondTap(page, chosen));
  if (!teacher) return showGone(page);
  signInTeacher(page, teacher);
  page.redirect("/admin");
}

/** The second tap of a double tap finds the link used. It has the password, so it is a sign-in. */
async function recogniseSecondTap(page: PageRequest, typed: string): Promise<Teacher | undefined> {
  const teacher = await findInvited(page);
  return teacher && !(await checkPassword(page, teacher, typed)) ? teacher : undefined;
}
