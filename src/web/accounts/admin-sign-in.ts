import express, { type Router } from "express";
import {
  type Attempt,
  MIN_PASSWORD_LENGTH,
  readAdminPasswordHash,
  setAdminPassword,
} from "../../accounts/admin-password.js";
import type { FieldError, Form } from "../http/form.js";
import { PageRequest, secretFingerprint } from "../http/page-request.js";
import { tryPasswordFrom } from "../http/rate-limits.js";
import { createRouter, get, post, type Route } from "../http/route.js";
import { showAdminPage } from "../render/admin-page.js";
import type { Site } from "../site.js";

/**
 * The one way into the admin's routes. The guard stands in front of their router, so it runs
 * before any form is read, and a route cannot be added outside it.
 */
export function createAdminRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  router.use(createRouter(site, [post("/admin", signIn)]));
  router.use("/admin", async (request, response, next) => {
    const stamp = site.cookies.admin.read(request);
    const hash = stamp && (await readAdminPasswordHash(site.store));
    if (hash && stamp === secretFingerprint(hash)) {
      await site.admin.editor?.catchUp();
      return next();
    }

    const visit = new PageRequest(site, request, response);
    if (request.method === "POST") return showSignedOut(visit);
    return request.path === "/" ? showSignIn(visit) : visit.redirect("/admin");
  });

  const stray = routes.find(({ path }) => !/^\/admin(\/|$)/.test(path));
  if (stray) throw new Error(`${stray.path} is not under /admin, where the guard stands.`);
  return router.use(createRouter(site, routes));
}

export const adminAccountRoutes: readonly Route[] = [
  get("/admin/password", (visit) => showChange(visit)),
  post("/admin/password", changePassword),
  post("/admin/sign-out", (visit) => {
    visit.site.cookies.admin.clear(visit.response);
    visit.redirect("/admin");
  }),
];

export function showSignIn(visit: PageRequest, fault?: FieldError, status = 200): void {
  visit.show({
    view: "accounts/admin-sign-in",
    title: [fault?.message, "Admin sign-in"],
    status,
    model: { fault },
  });
}

/** A stranger's form is never read, so it is the browser that keeps what was typed. */
export function showSignedOut(visit: PageRequest): void {
  visit.show({
    view: "accounts/admin-signed-out",
    title: ["You are not signed in"],
    status: 403,
    model: {},
  });
}

export async function signIn(visit: PageRequest, form: Form): Promise<void> {
  const attempt = await tryPasswordFrom(visit, form.optional("password") ?? "");
  if (attempt.status !== "right") return showSignIn(visit, ...refusalOf(visit, attempt));
  visit.site.cookies.admin.write(visit.response, secretFingerprint(attempt.hash));
  visit.redirect("/admin");
}

function refusalOf(visit: PageRequest, attempt: Attempt): [FieldError, number] {
  const fault = (message: string) => ({ field: "password", message });
  if (attempt.status === "unset")
    return [fault("This site has no admin password. Set STATEMAZE_ADMIN_PASSWORD."), 403];
  if (attempt.status !== "slowed") return [fault("That is not the password."), 403];
  visit.response.set("Retry-After", String(attempt.seconds));
  return [fault(`Too many tries. Wait ${attempt.seconds} s, then try again.`), 429];
}

function showChange(visit: PageRequest, fault?: FieldError, status = 200): void {
  const model = { fault, fixed: visit.site.admin.hasFixedPassword, least: MIN_PASSWORD_LENGTH };
  showAdminPage(visit, { view: "accounts/admin-password", title: "Password", status, model });
}

async function changePassword(visit: PageRequest, form: Form): Promise<void> {
  const { store, admin: office, cookies } = visit.site;
  if (office.hasFixedPassword) return showChange(visit, undefined, 409);
  const chosen = form.required("chosen");
  if (chosen.trim().length < MIN_PASSWORD_LENGTH) {
    return showChange(
      visit,
      { field: "chosen", message: `Use at least ${MIN_PASSWORD_LENGTH} characters.` },
      422,
    );
  }
  if (chosen !== form.required("again")) {
    return showChange(
      visit,
      { field: "again", message: "The two new passwords differ. Type them again." },
      422,
    );
  }
  const attempt = await tryPasswordFrom(visit, form.required("password"));
  if (attempt.status !== "right") return showChange(visit, ...refusalOf(visit, attempt));
  await setAdminPassword(store, chosen);
  cookies.admin.clear(visit.response);
  visit.redirect("/admin");
}
