import express, { type Router } from "express";
import { refuseForgery } from "./forgery.js";
import { Form, MAX_FORM_BYTES } from "./form.js";
import type { Site } from "./site.js";
import { Visit } from "./visit.js";

type Answer = Promise<void> | void;

export type Route =
  | { readonly method: "get"; readonly path: string; answer(visit: Visit): Answer }
  | { readonly method: "post"; readonly path: string; answer(visit: Visit, form: Form): Answer };

export function get(path: string, answer: (visit: Visit) => Answer): Route {
  return { method: "get", path, answer };
}

export function post(path: string, answer: (visit: Visit, form: Form) => Answer): Route {
  return { method: "post", path, answer };
}

/** Every POST comes through here, so none can forget its bound or its token. */
export function makeRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  const readBody = express.urlencoded({ limit: MAX_FORM_BYTES, parameterLimit: 100 });
  for (const route of routes) {
    if (route.method === "get") {
      router.get(route.path, (request, response) =>
        route.answer(new Visit(site, request, response)),
      );
    } else {
      router.post(route.path, readBody, (request, response) => {
        const visit = new Visit(site, request, response);
        const form = new Form(request);
        refuseForgery(visit, form);
        return route.answer(visit, form);
      });
    }
  }
  return router;
}
