import type { Router } from "express";
import express from "express";
import type { Site } from "../site.js";
import { checkCsrf } from "./csrf.js";
import { Form, MAX_FORM_BYTES, readMultipart } from "./form.js";
import { limitBody } from "./limits.js";
import { PageRequest } from "./page-request.js";
import { isGamePath } from "./paths.js";

export interface BodyLimits {
  /** The largest size of the form, as sent. */
  readonly maxBytes?: number;
  readonly maxFields?: number;
  /** Whether it may carry files. */
  readonly files?: boolean;
}

/** The function that answers a request. For a GET, the form is empty. */
type Handler = (page: PageRequest, form: Form) => Promise<void> | void;

export interface Route extends BodyLimits {
  readonly method: "get" | "post";
  readonly path: string;
  readonly answer: Handler;
  /** Marks one of the admin's routes as closed to teachers. */
  readonly isOwnerOnly?: boolean;
  /** Marks a form that another site sends, which so has no CSRF token. Its handler has to check it. */
  readonly isFromAnySite?: boolean;
}

export function get(path: string, answer: Handler): Route {
  return { method: "get", path, answer };
}

export function post(path: string, answer: Handler, limits: BodyLimits = {}): Route {
  return { ...limits, method: "post", path, answer };
}

export function ownerOnly(route: Route): Route {
  return { ...route, isOwnerOnly: true };
}

export function fromAnySite(route: Route): Route {
  return { ...route, isFromAnySite: true };
}

/** Every POST comes through here, so none can forget its size limit or the CSRF check. */
export function createRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  for (const route of routes) {
    const isPost = route.method === "post";
    const readers = isPost ? bodyReaders(route) : [];
    router[route.method](route.path, ...readers, async (request, response) => {
      // A server that has just started may still be reading the game that the address names.
      if (isGamePath(route.path)) await site.games.whenLoaded(String(request.params.game ?? ""));
      await site.games.refresh();
      const page = new PageRequest(site, request, response);
      const form = new Form(request);
      if (isPost && !route.isFromAnySite) checkCsrf(page, form);
      return route.answer(page, form);
    });
  }
  return router;
}

function bodyReaders({ maxBytes = MAX_FORM_BYTES, maxFields = 100, files }: BodyLimits) {
  const readers = [express.urlencoded({ limit: maxBytes, parameterLimit: maxFields })];
  return [...readers, ...(files ? [readMultipart(maxBytes, maxFields)] : [])].map((read) =>
    limitBody(read, maxBytes),
  );
}
