import { realpath } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { readAssignmentsOfPupil } from "../../classroom/assignments/assignment.js";
import type { IGame } from "../../engine/state.js";
import { isServable } from "../../formats/source.js";
import { msg } from "../../text/message.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { get, type Route } from "../http/route.js";

/** An SVG picture that is opened on its own is a document. This leaves it its styles, and no more. */
export const SVG_CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

export const gamePictureRoutes: readonly Route[] = [
  get("/play/:game/pictures/*name", async (page) => sendPicture(page, await findGame(page))),
];

/** A game that is hidden shows its pictures to the classes that it is set for. */
async function findGame(page: PageRequest): Promise<IGame | undefined> {
  const { games, store } = page.site;
  const id = page.param("game");
  const pupil = games.find(id) ? undefined : await page.seeker();
  const isSet = pupil && (await readAssignmentsOfPupil(store, pupil, id)).length > 0;
  return isSet ? games.findEvenHidden(id) : games.find(id);
}

/** The address is only a key into the pictures that the game's text names. It is never a path. */
export async function sendPicture({ request, response }: PageRequest, game: IGame | undefined) {
  const named = game?.pictures?.get([request.params.name].flat().join("/"));
  const path = named && (await realpath(named).catch(() => undefined));
  if (!path || !isServable(path)) {
    throw new PageError(404, msg("error.noPicture"), msg("error.noPictureText"));
  }
  const headers = { "Content-Security-Policy": SVG_CONTENT_SECURITY_POLICY };
  // With an absolute path, Express would refuse every picture under a dot-folder.
  response.sendFile(basename(path), { root: dirname(path), headers });
}
