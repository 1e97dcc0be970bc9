import { ANSWER, checkFieldLengths, type IGame, type Move } from "../../engine/state.js";
import { NO_HINT } from "../../play/actions.js";
import { Context } from "../../play/context.js";
import { NOTHING_TO_UNDO } from "../../play/undo.js";
import { badForm, type Form } from "../http/form.js";
import { MOVE_ALLOWANCE, moveIn } from "../http/move-form.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { showNotebook, showRestart, showScene, type Table } from "./pages.js";

const COMMANDS = ["undo", "hint", "restart"] as const;

const NOTICES = new Map([
  ["stale", "That page was out of date, so no move was made. This is where you are now."],
  ["no-undo", NOTHING_TO_UNDO.refusal],
  ["no-hint", NO_HINT.refusal],
]);

export const playRoutes: readonly Route[] = [
  get("/play/:game", (visit) => atTable(visit, show)),
  post("/play/:game", (visit, form) => atTable(visit, (table) => act(table, form)), MOVE_ALLOWANCE),
  get("/play/:game/notebook", (visit) => atTable(visit, showNotebook)),
];

/** Finds the game and the seeker. A stranger is sent to join first, and then led back. */
async function atTable(visit: PageRequest, answer: (table: Table) => Promise<void> | void) {
  const game = gameOf(visit);
  const seeker = await visit.seeker();
  if (!seeker) return visit.redirect("/", { next: game.id });
  const { store, games } = visit.site;
  return answer({ visit, game, context: Context.of(store, game, games.courses, seeker) });
}

function gameOf({ site, request }: PageRequest): IGame {
  const game = site.games.find(String(request.params.game));
  if (game) return game;
  throw noSuchGame();
}

function show(table: Table): void {
  if (table.visit.query("confirm") === "restart") showRestart(table);
  else showScene(table, { notice: noticeOf(table) });
}

/** The address carries only codes, so that no link can put its own words on our page. */
function noticeOf({ visit, context }: Table): string | undefined {
  const notice = visit.query("notice") ?? "";
  if (notice === "refused") return context.refusalOf({ id: visit.query("move") ?? "" });
  return NOTICES.get(notice);
}

async function act(table: Table, form: Form): Promise<void> {
  const { visit, game, context } = table;
  const path = playPath(game.id);
  const turn = form.wholeNumber("turn");
  const command = form.optional("command");
  if (command === "restart" && form.optional("confirm") !== "yes") {
    return visit.redirect(path, { confirm: "restart" });
  }

  if (command === undefined) {
    return move(
      table,
      moveIn(form, () => context.scene().question !== undefined),
      turn,
    );
  }
  const { status } = await context[commandOf(command)](turn);
  if (status === "refused") visit.redirect(path, { notice: `no-${command}` });
  else moveOn(table, status);
}

/** Whatever stops a move, what was typed for it is shown again. */
async function move(table: Table, move: Move, turn: number): Promise<void> {
  const { visit, game, context } = table;
  const { fields: typed = {} } = move;
  const tooLong = turn === context.turn && checkFieldLengths(typed);
  if (tooLong) {
    const fault = { field: tooLong.field, message: tooLong.refusal };
    return showScene(table, { fault, typed }, 422);
  }

  const result = await context.move(move, turn);
  if (result.status !== "refused") {
    moveOn(table, result.status);
  } else if (result.field) {
    if (result.wait) visit.response.set("Retry-After", String(result.wait));
    const fault = { field: result.field, message: result.refusal };
    showScene(table, { fault, typed }, result.wait ? 429 : 422);
  } else if (move.id !== ANSWER && Object.keys(typed).length > 0) {
    showScene(table, { notice: result.refusal, typed }, 422);
  } else {
    visit.redirect(playPath(game.id), { notice: "refused", move: move.id });
  }
}

function moveOn({ visit, game }: Table, status: "taken" | "stale"): void {
  if (status === "taken") visit.site.cookies.words.clear(visit.response);
  visit.redirect(playPath(game.id), { notice: status === "stale" ? status : undefined });
}

function commandOf(word: string): (typeof COMMANDS)[number] {
  const command = COMMANDS.find((known) => known === word);
  if (!command) throw badForm("Its command is not one that this site knows.");
  return command;
}
