import type { Request, Router } from "express";
import express from "express";
import {
  ADMIN_ACCOUNT,
  hashPassword,
  MIN_PASSWORD_LENGTH,
  type PasswordAccount,
  readAdminPasswordHash,
  setAdminPassword,
} from "../../accounts/admin-password.js";
import { isAdminSignedOut, signOutAdmin } from "../../accounts/admin-sign-outs.js";
import { readTeacher, updateTeacher } from "../../accounts/teachers.js";
import type { Scope } from "../../classroom/scope.js";
import type { Store } from "../../store/store.js";
import { type Message, msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchPage } from "../http/page-error.js";
import { PageRequest, secretFingerprint } from "../http/page-request.js";
import { isAdminPath } from "../http/paths.js";
import { verifyPasswordWithLimit } from "../http/rate-limits.js";
import { createRouter, get, post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import type { Site } from "../site.js";
import { findGuesser, rememberAccount } from "./known-browser.js";

/**
 * The one way into the admin's routes. The guard stands in front of their router, so it runs
 * before any form is read, and a route cannot be added outside it.
 */
export function createAdminRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  router.use(createRouter(site, [post("/admin", signIn)]));
  router.use("/admin", async (request, response, next) => {
    const scope = await findScope(site, request);
    if (scope) {
      response.locals.statemazeScope = scope;
      await site.games.whenLoaded();
      await scope.editor?.catchUp();
      return next();
    }

    const page = new PageRequest(site, request, response);
    if (request.method === "POST") return showSignedOut(page);
    return request.path === "/" ? showSignIn(page) : page.redirect("/admin");
  });
  for (const { method, path } of routes.filter(({ isOwnerOnly }) => isOwnerOnly)) {
    router[method](path, (_, response, next) =>
      next(scopeOf({ response }).isOwner ? undefined : noSuchPage()),
    );
  }

  const stray = routes.find(({ path }) => !isAdminPath(path));
  if (stray) throw new Error(`${stray.path} is not under /admin, where the guard stands.`);
  return router.use(createRouter(site, routes));
}

export const adminAccountRoutes: readonly Route[] = [
  get("/admin/password", (page) => showChange(page)),
  post("/admin/password", changePassword),
  post("/admin/sign-out", signOut),
];

/** Signs the browser in as the owner or a teacher, until their password changes. */
export function signInTeacher(page: PageRequest, { id, password }: PasswordAccount): void {
  const fingerprint = secretFingerprint(password);
  const value = id === ADMIN_ACCOUNT ? fingerprint : `${fingerprint} ${id}`;
  page.site.cookies.admin.write(page.response, value);
  rememberAccount(page, id, fingerprint);
}

/** The scope of whoever is signed in. Their record is read afresh, so a removal holds at once. */
async function findScope(site: Site, request: Request): Promise<Scope | undefined> {
  const cookie = site.cookies.admin.inspect(request);
  if (!cookie || (await isAdminSignedOut(site.store, cookie.id))) return undefined;
  const [fingerprint, id] = cookie.value.split(" ");
  if (id === undefined) {
    const { password } = await readOwner(site.store);
    return password && fingerprint === secretFingerprint(password) ? site.scopeFor() : undefined;
  }
  const teacher = await readTeacher(site.store, id);
  // One whose platform has been removed has neither, and nobody vouches for them any more.
  if (!teacher?.password && !teacher?.lti) return undefined;
  return fingerprint === secretFingerprint(teacher.password) ? site.scopeFor(teacher) : undefined;
}

async function readOwner(store: Store): Promise<PasswordAccount> {
  return { id: ADMIN_ACCOUNT, password: (await readAdminPasswordHash(store)) ?? null };
}

/** Clears the browser's cookie, and makes any copy of it invalid. Other devices stay signed in. */
async function signOut(page: PageRequest): Promise<void> {
  const { cookies, store, log } = page.site;
  const cookie = cookies.admin.inspect(page.request);
  cookies.admin.clear(page.response);
  cookies.invitation.clear(page.response);
  // A full disk must not leave the admin signed in on a shared computer.
  if (cookie)
    await signOutAdmin(store, cookie.id, cookie.expires).catch((error) =>
      log.error({ err: error }, "The admin's sign-out holds only on this server, until it stops"),
    );
  page.redirect("/admin");
}

function showSignIn(
  page: PageRequest,
  name = "",
  { fault, status }: Partial<Rejection> = {},
): void {
  const title = [fault?.message, msg("admin.signIn")];
  page.show({ view: "accounts/admin-sign-in", title, status, model: { name, fault } });
}

/** The form has not been read, so this page tells the admin to go back for what they typed. */
function showSignedOut(page: PageRequest): void {
  const title = [msg("admin.signedOut")];
  page.show({ view: "accounts/admin-signed-out", title, status: 403, model: {} });
}

/** A password alone is the owner's. A teacher gives their name too. */
async function signIn(page: PageRequest, form: Form): Promise<void> {
  const name = form.optional("name")?.trim() ?? "";
  const account = name
    ? await page.site.scopeFor().findTeacherNamed(name)
    : await readOwner(page.site.store);
  if (!account) return showSignIn(page, name, reject(msg("password.wrongForName")));
  const rejection = await checkPassword(page, account, form.optional("password") ?? "");
  if (rejection) return showSignIn(page, name, rejection);
  signInTeacher(page, account);
  page.redirect("/admin");
}

/** Why a password was not taken. */
interface Rejection {
  readonly fault: FieldError;
  readonly status: number;
}

/** Undefined if the password is right. */
export async function checkPassword(
  page: PageRequest,
  account: PasswordAccount,
  typed: string,
): Promise<Rejection | undefined> {
  const guesser = findGuesser(page, account.id, secretFingerprint(account.password));
  const attempt = await verifyPasswordWithLimit(page, account, typed, guesser);
  if (attempt.status === "right") return undefined;
  if (attempt.status === "slowed") {
    page.response.set("Retry-After", String(attempt.seconds));
    return reject(msg("signIn.slowed", { seconds: attempt.seconds }), 429);
  }
  if (account.id !== ADMIN_ACCOUNT) return reject(msg("password.wrongForName"));
  if (attempt.status === "wrong") return reject(msg("password.wrong"));
  return reject(msg("password.unset", { variable: "STATEMAZE_ADMIN_PASSWORD" }));
}

function reject(message: Message, status = 403): Rejection {
  return { fault: { field: "password", message }, status };
}

function showChange(page: PageRequest, { fault, status }: Partial<Rejection> = {}): void {
  if (!scopeOf(page).hasPassword) throw noSuchPage();
  const model = { fault, fixed: isPasswordFixed(page), least: MIN_PASSWORD_LENGTH };
  const [view, title] = ["accounts/admin-password", msg("password.title")];
  showAdminPage(page, { view, title, status, model });
}

function isPasswordFixed(page: PageRequest): boolean {
  return scopeOf(page).isOwner && page.site.admin.hasFixedPassword;
}

async function changePassword(page: PageRequest, form: Form): Promise<void> {
  const { store, cookies } = page.site;
  if (isPasswordFixed(page)) return showChange(page, { status: 409 });
  const chosen = form.required("chosen");
  const tooShort = checkPasswordLength(chosen);
  if (tooShort) return showChange(page, { fault: { field: "chosen", message: tooShort } });
  if (chosen !== form.required("again"))
    return showChange(page, { fault: { field: "again", message: msg("password.differ") } });

  const { isOwner, teacher: id } = scopeOf(page);
  const account = isOwner ? await readOwner(store) : await readTeacher(store, id);
  if (!account) return showSignedOut(page);
  const rejection = await checkPassword(page, account, form.required("password"));
  if (rejection) return showChange(page, rejection);

  const password = await (isOwner ? setAdminPassword(store, chosen) : hashPassword(chosen));
  // A link that is still open could otherwise replace the new password.
  if (!isOwner) await updateTeacher(store, id, () => ({ password, invitation: null }));
  rememberAccount(page, id, secretFingerprint(password));
  cookies.admin.clear(page.response);
  page.redirect("/admin");
}

export function checkPasswordLength(chosen: string): Message | undefined {
  const min = MIN_PASSWORD_LENGTH;
  return chosen.trim().length < min ? msg("password.tooShort", { min }) : undefined;
}
