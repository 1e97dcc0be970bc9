import { basename, resolve } from "node:path";
import { joinFolder } from "../../editor/manuscript.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { get, type Route } from "../http/route.js";
import { workIn, workshopOf } from "./work-in.js";

export const downloadRoutes: readonly Route[] = [get("/admin/games/:game/download", download)];

/** A file comes byte for byte, and a story's folder as one Twee file. */
async function download(visit: PageRequest): Promise<void> {
  const { listing } = workIn(visit);
  const body = listing?.parts
    ? await joinFolder(listing.file)
    : listing && (await workshopOf(visit).open(listing))?.bytes;
  if (!listing || body === undefined) {
    const why = listing?.problems[0]?.message ?? "It is built in, and has no file.";
    throw new PageError(409, "This cannot be downloaded", why);
  }
  const name = basename(resolve(listing.file)) + (listing.parts ? ".twee" : "");
  // A published story is a page full of scripts, which must never be opened as one of this site's.
  visit.response.attachment(name).type("application/octet-stream").send(Buffer.from(body));
}
