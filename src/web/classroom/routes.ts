import { get, post, type Route } from "../http/route.js";
import { chooseAddress, renewGroup, renewSeeker, showCards } from "./cards.js";
import { removeDamaged, removeGroup, removeSeeker } from "./deletion.js";
import { enrol } from "./enrol.js";
import { showList, switchJoining } from "./list.js";
import { passQuestion, resetGame } from "./play.js";
import { moveSeeker, showSeeker } from "./seeker.js";

/** Room for a full list with a register's other columns, in a script of three bytes a letter. */
const MAX_LIST_BYTES = 256 * 1024;

export const seekerRoutes: readonly Route[] = [
  get("/admin/seekers", showList),
  post("/admin/seekers", enrol, { maxBytes: MAX_LIST_BYTES }),
  post("/admin/joining", switchJoining),
  get("/admin/cards/:batch", (visit) => showCards(visit)),
  post("/admin/cards/:batch", chooseAddress),
  post("/admin/group/words", renewGroup),
  post("/admin/group/delete", removeGroup),
  post("/admin/damaged/delete", removeDamaged),
  get("/admin/seekers/:id", (visit) => showSeeker(visit)),
  post("/admin/seekers/:id/group", moveSeeker),
  post("/admin/seekers/:id/words", renewSeeker),
  post("/admin/seekers/:id/reset", resetGame),
  post("/admin/seekers/:id/pass", passQuestion),
  post("/admin/seekers/:id/delete", removeSeeker),
];
