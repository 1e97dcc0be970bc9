import type { Response } from "express";
import { ENGLISH } from "../../text/language.js";
import { type Message, msg, sentences, type Wording } from "../../text/message.js";

/** A request that cannot be served, in words for the person who made it. */
export class PageError extends Error {
  override readonly name = "PageError";
  readonly status: number;
  readonly title: Message;
  readonly explanation: Wording;

  constructor(status: number, title: Message, explanation: Wording) {
    super(ENGLISH.format(explanation));
    this.status = status;
    this.title = title;
    this.explanation = explanation;
  }
}

export const NOTHING_CHANGED = msg("error.unchanged");

export function noSuchPage(): PageError {
  return new PageError(404, msg("error.noPage"), msg("error.noPageText"));
}

export function noSuchGame(): PageError {
  return new PageError(404, msg("error.noGame"), msg("error.noGameText"));
}

/** A 429 that tells both the person and their browser how long to wait. */
export function tooManyRequests(response: Response, title: Message, seconds: number): PageError {
  response.set("Retry-After", String(seconds));
  return new PageError(429, title, sentences(NOTHING_CHANGED, msg("error.wait", { seconds })));
}
