import type { RequestHandler } from "express";
import { MAX_FORM_BYTES, tooLarge } from "../form.js";
import { PageError } from "../page-error.js";
import { Places, type Share } from "./places.js";
import { tooMany } from "./too-many.js";

/** A body is read into memory, so each route takes only so many large ones at once. */
export const MAX_LARGE_BODIES = 32;

/** A body must bring `MAX_FORM_BYTES`, or its end, in each span of this length. */
export const PACE_MS = 10_000;

const LARGE: Share = ["large", MAX_LARGE_BODIES];

/**
 * Runs a body's reader, and refuses the body as soon as it is too large or too slow. Express's
 * reader would first hear it out, however long that took.
 */
export function boundedBody(read: RequestHandler, maxBytes: number): RequestHandler {
  const places = new Places();
  return (request, response, next) => {
    if (Number(request.headers["content-length"]) > maxBytes) return next(tooLarge(maxBytes));

    let received = 0;
    let due = MAX_FORM_BYTES;
    let leave: (() => void) | undefined;
    let ended = false;
    const end = (error?: unknown) => {
      if (ended) return;
      ended = true;
      clearTimeout(deadline);
      request.off("data", count);
      // The reader would otherwise go on keeping what has been refused.
      if (error) request.unpipe().removeAllListeners("data").resume();
      leave?.();
      next(error);
    };
    const count = (chunk: Buffer) => {
      received += chunk.length;
      if (received > maxBytes) return end(tooLarge(maxBytes));
      if (received <= due) return;
      due = received + MAX_FORM_BYTES;
      deadline.refresh();
      leave ??= places.take(LARGE);
      if (!leave) end(tooMany(response, "Too many large forms are arriving", PACE_MS / 1000));
    };
    const deadline = setTimeout(() => end(tooSlow()), PACE_MS);
    read(request, response, end);
    // A reader passes over a body that is not of its kind, which must be left for the next.
    if (!ended) request.on("data", count);
  };
}

function tooSlow(): PageError {
  const explanation = "Nothing has changed. Check your connection, and send it again.";
  return new PageError(408, "That form took too long to arrive", explanation);
}
