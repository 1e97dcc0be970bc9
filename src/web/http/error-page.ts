import type { ErrorRequestHandler } from "express";
import { DamagedRecordError, StoreError, UnconfirmedWriteError } from "../../store/store.js";
import type { Site } from "../site.js";
import { formTooLarge, MAX_FORM_BYTES } from "./form.js";
import { PageError } from "./page-error.js";
import { PageRequest } from "./page-request.js";

export const RETRY_AFTER_SECONDS = 5;

/** Turns whatever went wrong into a page of plain words. Details go to the log alone. */
export function errorPageHandler(site: Site): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const posted = request.method === "POST";
    const { status, title, message } = explain(error, posted);
    if (error instanceof DamagedRecordError) site.log.error(error.message);
    else if (status >= 500) site.log.error({ err: error, path: request.path }, title);

    const isTemporary = error instanceof StoreError;
    if (isTemporary) response.set("Retry-After", String(RETRY_AFTER_SECONDS));

    const isAdmin = request.path.startsWith("/admin");
    const isGame = /^\/(play|matches)\//.test(request.path);
    const model = {
      title,
      message,
      back: (posted || isTemporary) && isGame && status !== 404 ? request.path : undefined,
      home: isAdmin ? "/admin" : "/",
      // Someone whose save is damaged cannot get to the header's "Not you?".
      offerLeave: error instanceof DamagedRecordError && !isAdmin,
    };
    new PageRequest(site, request, response).show({ view: "error", title: [title], status, model });
  };
}

function explain(error: unknown, posted: boolean): PageError {
  if (error instanceof PageError) return error;
  if (error instanceof DamagedRecordError) {
    return new PageError(
      409,
      "This save cannot be opened",
      "It is damaged, or was written by a newer version of statemaze. It has been left untouched. " +
        "Ask whoever runs this site to look at the log, which names the file.",
    );
  }
  if (error instanceof UnconfirmedWriteError) {
    return new PageError(
      503,
      "That may not have been saved",
      "The saved games went out of reach just then. Go back in a moment, and see how things stand.",
    );
  }
  if (error instanceof StoreError) {
    const advice = "Try again in a moment, and if it goes on, tell whoever runs this site.";
    // A page that fails may follow a move that was saved, so it cannot say that nothing has changed.
    return posted
      ? new PageError(503, "That could not be saved", `Nothing has changed. ${advice}`)
      : new PageError(503, "The saved games cannot be reached", `Nothing is lost. ${advice}`);
  }
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413)
    return formTooLarge(Number(Reflect.get(Object(error), "limit") ?? MAX_FORM_BYTES));
  if (status >= 400 && status < 500) {
    const explanation = "Its address or its form is garbled. Nothing has changed.";
    return new PageError(status, "That request could not be read", explanation);
  }
  const explanation = "The fault is ours, and it is in the log. Your saved games are safe.";
  return new PageError(500, "Something went wrong", explanation);
}
