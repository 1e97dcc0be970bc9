import { randomUUID } from "node:crypto";
import { parse } from "cookie";
import { z } from "zod";
import { attributesFor } from "../cookies.js";
import type { PageRequest } from "../page-request.js";

/** Nobody reads a form, fills it in and sends it in less. */
export const HASTE_SECONDS = 2;

const COOKIE = "statemaze-ticket";

const Ticket = z.object({ id: z.string(), issued: z.number() });

export interface Caller {
  readonly id: string;
  /** A script that takes new cookies for each try, to pass for a crowd, uses them at once. */
  readonly isHasty: boolean;
}

/** Notes when a browser first came to the door. It is a cookie, so that any server can tell. */
export function issueTicket(visit: PageRequest): void {
  if (ticketOf(visit)) return;
  const { site, response } = visit;
  const sealed = site.tokens.close({ id: randomUUID(), issued: Date.now() });
  response.cookie(COOKIE, sealed, attributesFor(response));
}

export function callerOf(visit: PageRequest): Caller {
  const ticket = ticketOf(visit);
  if (!ticket) return { id: visit.browser ?? "", isHasty: true };
  return { id: ticket.id, isHasty: Math.abs(Date.now() - ticket.issued) < HASTE_SECONDS * 1000 };
}

function ticketOf({ site, request }: PageRequest) {
  const sealed = parse(request.headers.cookie ?? "")[COOKIE];
  return sealed ? Ticket.safeParse(site.tokens.open(sealed)).data : undefined;
}
