import type { Request, Response, Router } from "express";
import express from "express";
import type { Site } from "../site.js";
import { checkCsrf } from "./csrf.js";
import { Form, MAX_FORM_BYTES, readMultipart } from "./form.js";
import { limitBody } from "./limits.js";
import { PageRequest } from "./page-request.js";

type Answer = Promise<void> | void;

export interface BodyLimits {
  /** The most that the form may weigh, as sent. */
  readonly maxBytes?: number;
  readonly maxFields?: number;
  /** Whether it may carry files. */
  readonly files?: boolean;
}

export type Route =
  | { readonly method: "get"; readonly path: string; answer(visit: PageRequest): Answer }
  | (BodyLimits & {
      readonly method: "post";
      readonly path: string;
      answer(visit: PageRequest, form: Form): Answer;
    });

export function get(path: string, answer: (visit: PageRequest) => Answer): Route {
  return { method: "get", path, answer };
}

export function post(
  path: string,
  answer: (visit: PageRequest, form: Form) => Answer,
  allowance: BodyLimits = {},
): Route {
  return { ...allowance, method: "post", path, answer };
}

/** Every POST comes through here, so none can forget its bound or its token. */
export function createRouter(site: Site, routes: readonly Route[]): Router {
  const router = express.Router();
  const arrive = async (request: Request, response: Response) => {
    await site.games.refresh();
    return new PageRequest(site, request, response);
  };
  for (const route of routes) {
    if (route.method === "get") {
      router.get(route.path, async (request, response) =>
        route.answer(await arrive(request, response)),
      );
      continue;
    }
    const { maxBytes = MAX_FORM_BYTES, maxFields = 100, files } = route;
    const readers = [
      limitBody(express.urlencoded({ limit: maxBytes, parameterLimit: maxFields }), maxBytes),
      ...(files ? [readMultipart(maxBytes)] : []),
    ];
    router.post(route.path, ...readers, async (request, response) => {
      const visit = await arrive(request, response);
      const form = new Form(request, response.locals.uploads);
      checkCsrf(visit, form);
      return route.answer(visit, form);
    });
  }
  return router;
}
