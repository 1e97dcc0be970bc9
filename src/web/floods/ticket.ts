import { randomUUID } from "node:crypto";
import { z } from "zod";
import { SealedCookie } from "../cookies.js";
import type { Visit } from "../visit.js";
import { perSite } from "./per-site.js";

/** Nobody reads a form, fills it in and sends it in less. */
export const HASTE_SECONDS = 2;

const DAY_MS = 24 * 60 * 60 * 1000;

const Ticket = z.object({ id: z.string(), issued: z.number() });

const cookieOf = perSite(
  ({ tokens }) => new SealedCookie(tokens.sign("ticket"), "statemaze-ticket", DAY_MS, Ticket),
);

export interface Caller {
  readonly id: string;
  /** A script that takes new cookies for each try, to pass for a crowd, uses them at once. */
  readonly isHasty: boolean;
}

/** Notes when a browser first came to the door. It is a cookie, so that any server can tell. */
export function issueTicket({ site, request, response }: Visit): void {
  const cookie = cookieOf(site);
  if (!cookie.read(request)) cookie.write(response, { id: randomUUID(), issued: Date.now() });
}

export function callerOf({ site, request, browser = "" }: Visit): Caller {
  const ticket = cookieOf(site).read(request);
  if (!ticket) return { id: browser, isHasty: true };
  return { id: ticket.id, isHasty: Math.abs(Date.now() - ticket.issued) < HASTE_SECONDS * 1000 };
}
