import type { IGame } from "../../engine/game.js";
import { Context, type Result } from "../../play/context.js";
import { badForm, type Form } from "../form.js";
import { PageError } from "../page-error.js";
import { playPath } from "../paths.js";
import { showNotebook, showRestart, showScene, type Table } from "../play-pages.js";
import { get, post, type Route } from "../route.js";
import type { Visit } from "../visit.js";

/** No offer has a longer id, so a longer one need not travel back in an address. */
const MAX_MOVE_LENGTH = 200;

const STALE = "That page was out of date, so no move was made. This is where you are now.";

export const playRoutes: readonly Route[] = [
  get("/play/:game", (visit) => atTable(visit, show)),
  post("/play/:game", (visit, form) => atTable(visit, (table) => act(table, form))),
  get("/play/:game/notebook", (visit) => atTable(visit, showNotebook)),
];

/** Finds the game and the seeker. A stranger is sent to join first, and then led back. */
async function atTable(visit: Visit, answer: (table: Table) => Promise<void> | void) {
  const game = gameOf(visit);
  const seeker = await visit.seeker();
  if (!seeker) return visit.redirect("/", { next: game.id });
  return answer({ visit, game, context: Context.of(visit.site.store, game, seeker) });
}

function gameOf({ site, request }: Visit): IGame {
  const game = site.games.find(String(request.params.game));
  if (game) return game;
  const explanation = "It may have been renamed or taken away. Any progress in it is kept.";
  throw new PageError(404, "There is no such game", explanation);
}

function show(table: Table): void {
  if (table.visit.query("confirm") === "restart") showRestart(table);
  else showScene(table, noticeOf(table));
}

/** The address carries only codes, so that no link can put its own words on our page. */
function noticeOf({ visit, context }: Table): string | undefined {
  const notice = visit.query("notice");
  if (notice === "stale") return STALE;
  return notice === "refused" ? context.refusalOf({ id: visit.query("move") ?? "" }) : undefined;
}

async function act({ visit, game, context }: Table, form: Form): Promise<void> {
  const path = playPath(game.id);
  const turn = form.wholeNumber("turn");
  const command = form.optional("command");
  const finish = ({ status }: Result, move?: string) => {
    if (status === "taken") visit.site.cookies.words.clear(visit.response);
    const notice = status === "taken" ? undefined : status;
    visit.redirect(path, { notice, move: status === "refused" ? move : undefined });
  };

  if (command === undefined) {
    const id = form.required("move");
    if (id.length > MAX_MOVE_LENGTH) throw badForm("Its move is too long to be one of ours.");
    return finish(await context.move({ id }, turn), id);
  }
  if (command !== "restart") throw badForm("Its command is not one that this site knows.");
  if (form.optional("confirm") !== "yes") return visit.redirect(path, { confirm: "restart" });
  return finish(await context.restart(turn));
}
