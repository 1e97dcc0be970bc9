import type { ErrorRequestHandler } from "express";
import { DamagedRecordError, StoreError, UnconfirmedWriteError } from "../../store/store.js";
import { ENGLISH } from "../../text/language.js";
import { msg, sentences } from "../../text/message.js";
import type { Site } from "../site.js";
import { formTooLarge, MAX_FORM_BYTES } from "./form.js";
import { NOTHING_CHANGED, PageError } from "./page-error.js";
import { PageRequest } from "./page-request.js";
import { isAdminPath, isGamePath } from "./paths.js";

export const RETRY_AFTER_SECONDS = 5;

/** Turns whatever went wrong into a page of plain words. Details go to the log alone. */
export function errorPageHandler(site: Site): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const posted = request.method === "POST";
    const { status, title, explanation } = explain(error, posted);
    if (error instanceof DamagedRecordError) site.log.error(error.message);
    else if (status >= 500)
      site.log.error({ err: error, path: request.path }, ENGLISH.format(title));

    const isTemporary = error instanceof StoreError;
    if (isTemporary) response.set("Retry-After", String(RETRY_AFTER_SECONDS));

    const page = new PageRequest(site, request, response);
    const isAdmin = isAdminPath(page.path);
    const canGoBack = (posted || isTemporary) && isGamePath(page.path) && status !== 404;
    const model = {
      title,
      explanation,
      back: canGoBack ? page.path : undefined,
      home: isAdmin ? "/admin" : "/",
      // Someone whose save is damaged cannot get to the header's "Not you?".
      offerLeave: error instanceof DamagedRecordError && !isAdmin,
    };
    page.show({ view: "error", title: [title], status, model });
  };
}

function explain(error: unknown, posted: boolean): PageError {
  if (error instanceof PageError) return error;
  if (error instanceof DamagedRecordError) {
    return new PageError(409, msg("error.damaged"), msg("error.damagedText"));
  }
  if (error instanceof UnconfirmedWriteError) {
    return new PageError(503, msg("error.unconfirmed"), msg("error.unconfirmedText"));
  }
  if (error instanceof StoreError) {
    const advice = msg("error.tryLater");
    // A page that fails may follow a move that was saved, so it cannot say that nothing has changed.
    return posted
      ? new PageError(503, msg("error.unsaved"), sentences(NOTHING_CHANGED, advice))
      : new PageError(503, msg("error.noStore"), sentences(msg("error.nothingLost"), advice));
  }
  const status = error instanceof Error && "status" in error ? Number(error.status) : 500;
  if (status === 413)
    return formTooLarge(Number(Reflect.get(Object(error), "limit") ?? MAX_FORM_BYTES));
  if (status >= 400 && status < 500) {
    return new PageError(status, msg("error.garbled"), msg("error.garbledText"));
  }
  return new PageError(500, msg("error.ours"), msg("error.oursText"));
}
