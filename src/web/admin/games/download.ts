import { basename, resolve } from "node:path";
import { joinFolder } from "../../../play/workshop/manuscript.js";
import { PageError } from "../../page-error.js";
import { get, type Route } from "../../route.js";
import type { Visit } from "../../visit.js";
import { workIn, workshopOf } from "./work-in.js";

export const downloadRoutes: readonly Route[] = [get("/admin/games/:game/download", download)];

/** A file comes byte for byte, and a story's folder as one Twee file. */
async function download(visit: Visit): Promise<void> {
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
