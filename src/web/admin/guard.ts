import express, { type Router } from "express";
import { passwordHash } from "../../play/admin/password.js";
import { makeRouter, post, type Route } from "../route.js";
import type { Site } from "../site.js";
import { stampOf, Visit } from "../visit.js";
import { showSignedOut, showSignIn, signIn } from "./sign-in.js";

/**
 * The one way into the admin's routes. The guard stands in front of their router, so it runs
 * before any form is read, and a route cannot be added outside it.
 */
export function makeAdminRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  router.use(makeRouter(site, [post("/admin", signIn)]));
  router.use("/admin", async (request, response, next) => {
    const stamp = site.cookies.admin.read(request);
    const hash = stamp && (await passwordHash(site.store));
    if (hash && stamp === stampOf(hash)) {
      await site.office.workshop?.catchUp();
      return next();
    }

    const visit = new Visit(site, request, response);
    if (request.method === "POST") return showSignedOut(visit);
    return request.path === "/" ? showSignIn(visit) : visit.redirect("/admin");
  });

  const stray = routes.find(({ path }) => !/^\/admin(\/|$)/.test(path));
  if (stray) throw new Error(`${stray.path} is not under /admin, where the guard stands.`);
  return router.use(makeRouter(site, routes));
}
