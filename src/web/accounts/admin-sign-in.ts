import type { Request, Router } from "express";
import express from "express";
import {
  ADMIN_ACCOUNT,
  MIN_PASSWORD_LENGTH,
  type PasswordResult,
  readAdminPasswordHash,
  setAdminPassword,
} from "../../accounts/admin-password.js";
import { isAdminSignedOut, signOutAdmin } from "../../accounts/admin-sign-outs.js";
import { Scope } from "../../classroom/scope.js";
import { type Message, msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { PageRequest, secretFingerprint } from "../http/page-request.js";
import { isAdminPath } from "../http/paths.js";
import { verifyPasswordWithLimit } from "../http/rate-limits.js";
import { createRouter, get, post, type Route } from "../http/route.js";
import { showAdminPage } from "../render/admin-page.js";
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
    if (await isSignedIn(site, request)) {
      response.locals.statemazeScope = new Scope(
        { ...site.admin, store: site.store },
        ADMIN_ACCOUNT,
      );
      await site.games.whenLoaded();
      await site.admin.editor?.catchUp();
      return next();
    }

    const page = new PageRequest(site, request, response);
    if (request.method === "POST") return showSignedOut(page);
    return request.path === "/" ? showSignIn(page) : page.redirect("/admin");
  });

  const stray = routes.find(({ path }) => !isAdminPath(path));
  if (stray) throw new Error(`${stray.path} is not under /admin, where the guard stands.`);
  return router.use(createRouter(site, routes));
}

export const adminAccountRoutes: readonly Route[] = [
  get("/admin/password", (page) => showChange(page)),
  post("/admin/password", changePassword),
  post("/admin/sign-out", signOut),
];

async function isSignedIn({ cookies, store }: Site, request: Request): Promise<boolean> {
  const cookie = cookies.admin.inspect(request);
  const hash = cookie && (await readAdminPasswordHash(store));
  if (!hash || cookie.value !== secretFingerprint(hash)) return false;
  return !(await isAdminSignedOut(store, cookie.id));
}

/** Clears the browser's cookie, and makes any copy of it invalid. Other devices stay signed in. */
async function signOut(page: PageRequest): Promise<void> {
  const { cookies, store, log } = page.site;
  const cookie = cookies.admin.inspect(page.request);
  cookies.admin.clear(page.response);
  // A full disk must not leave the admin signed in on a shared computer.
  if (cookie)
    await signOutAdmin(store, cookie.id, cookie.expires).catch((error) =>
      log.error({ err: error }, "The admin's sign-out holds only on this server, until it stops"),
    );
  page.redirect("/admin");
}

function showSignIn(page: PageRequest, fault?: FieldError, status = 200): void {
  const title = [fault?.message, msg("admin.signIn")];
  page.show({ view: "accounts/admin-sign-in", title, status, model: { fault } });
}

/** The form has not been read, so this page tells the admin to go back for what they typed. */
function showSignedOut(page: PageRequest): void {
  const title = [msg("admin.signedOut")];
  page.show({ view: "accounts/admin-signed-out", title, status: 403, model: {} });
}

async function signIn(page: PageRequest, form: Form): Promise<void> {
  const attempt = await verifyPassword(page, form.optional("password") ?? "");
  if (attempt.status !== "right") return showSignIn(page, ...explainPasswordResult(page, attempt));
  page.site.cookies.admin.write(page.response, secretFingerprint(attempt.hash));
  rememberAccount(page, ADMIN_ACCOUNT, secretFingerprint(attempt.hash));
  page.redirect("/admin");
}

async function verifyPassword(page: PageRequest, typed: string): Promise<PasswordResult> {
  const fingerprint = secretFingerprint((await readAdminPasswordHash(page.site.store)) ?? null);
  return verifyPasswordWithLimit(page, typed, findGuesser(page, ADMIN_ACCOUNT, fingerprint));
}

function explainPasswordResult(page: PageRequest, attempt: PasswordResult): [FieldError, number] {
  const fault = (message: Message) => ({ field: "password", message });
  if (attempt.status === "unset")
    return [fault(msg("password.unset", { variable: "STATEMAZE_ADMIN_PASSWORD" })), 403];
  if (attempt.status !== "slowed") return [fault(msg("password.wrong")), 403];
  page.response.set("Retry-After", String(attempt.seconds));
  return [fault(msg("signIn.slowed", { seconds: attempt.seconds })), 429];
}

function showChange(page: PageRequest, fault?: FieldError, status = 200): void {
  const model = { fault, fixed: page.site.admin.hasFixedPassword, least: MIN_PASSWORD_LENGTH };
  showAdminPage(page, {
    view: "accounts/admin-password",
    title: msg("password.title"),
    status,
    model,
  });
}

async function changePassword(page: PageRequest, form: Form): Promise<void> {
  const { store, admin, cookies } = page.site;
  if (admin.hasFixedPassword) return showChange(page, undefined, 409);
  const chosen = form.required("chosen");
  if (chosen.trim().length < MIN_PASSWORD_LENGTH) {
    const message = msg("password.tooShort", { min: MIN_PASSWORD_LENGTH });
    return showChange(page, { field: "chosen", message }, 422);
  }
  if (chosen !== form.required("again")) {
    const message = msg("password.differ");
    return showChange(page, { field: "again", message }, 422);
  }
  const attempt = await verifyPassword(page, form.required("password"));
  if (attempt.status !== "right") return showChange(page, ...explainPasswordResult(page, attempt));
  rememberAccount(page, ADMIN_ACCOUNT, secretFingerprint(await setAdminPassword(store, chosen)));
  cookies.admin.clear(page.response);
  page.redirect("/admin");
}
