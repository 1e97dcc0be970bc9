import type { Response } from "express";

/** A request that cannot be served, in words for the person who made it. */
export class PageError extends Error {
  override readonly name = "PageError";
  readonly status: number;
  readonly title: string;

  constructor(status: number, title: string, explanation: string) {
    super(explanation);
    this.status = status;
    this.title = title;
  }
}

export function noSuchGame(): PageError {
  const explanation = "It may have been renamed or taken away. Any progress in it is kept.";
  return new PageError(404, "There is no such game", explanation);
}

/** A 429 that tells both the person and their browser how long to wait. */
export function tooManyRequests(response: Response, title: string, seconds: number): PageError {
  response.set("Retry-After", String(seconds));
  return new PageError(429, title, `Nothing has changed. Wait ${seconds} s, then try again.`);
}
