import type { Response } from "express";
import { PageError } from "../page-error.js";

/** A 429 that tells both the person and their browser how long to wait. */
export function tooMany(response: Response, title: string, seconds: number): PageError {
  response.set("Retry-After", String(seconds));
  return new PageError(429, title, `Nothing has changed. Wait ${seconds} s, then try again.`);
}
