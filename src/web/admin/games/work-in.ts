import { findWork, type Work } from "../../../play/workshop/work.js";
import type { Workshop } from "../../../play/workshop/workshop.js";
import { noSuchGame, PageError } from "../../page-error.js";
import type { Visit } from "../../visit.js";

/** The game, course or unreadable file that the address names. */
export function workIn({ site, request }: Visit): Work {
  const work = findWork(site.office.shelf, site.office.workshop, String(request.params.game));
  if (work) return work;
  throw noSuchGame();
}

export function workshopOf({ site }: Visit): Workshop {
  if (site.office.workshop) return site.office.workshop;
  const explanation = "They are given to the site by a program, so they are changed there.";
  throw new PageError(409, "These games have no files", explanation);
}
