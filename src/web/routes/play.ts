import type { IGame } from "../../engine/game.js";
import { ANSWER, type Move } from "../../engine/move.js";
import { Context } from "../../play/context.js";
import { ACCEPT } from "../../quests/quest-game.js";
import { badForm, type Form, moveIdOf } from "../form.js";
import { noSuchGame } from "../page-error.js";
import { playPath } from "../paths.js";
import { showNotebook, showRestart, showScene, type Table } from "../play-pages.js";
import { get, post, type Route } from "../route.js";
import type { Visit } from "../visit.js";

const COMMANDS = ["undo", "hint", "restart"] as const;

const NOTICES = new Map([
  ["stale", "That page was out of date, so no move was made. This is where you are now."],
  ["no-undo", "There is no move to take back here."],
  ["no-hint", "There is no hint to give here."],
]);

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
  const { store, games } = visit.site;
  return answer({ visit, game, context: Context.of(store, game, games.courses, seeker) });
}

function gameOf({ site, request }: Visit): IGame {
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

  const asking = context.scene().question !== undefined;
  const deed = command === undefined ? moveIn(form, asking) : commandOf(command);
  const result = await (typeof deed === "string" ? context[deed](turn) : context.move(deed, turn));
  if (result.status === "taken") {
    visit.site.cookies.words.clear(visit.response);
    visit.redirect(path);
  } else if (result.status === "stale") {
    visit.redirect(path, { notice: "stale" });
  } else if (typeof deed === "string") {
    visit.redirect(path, { notice: `no-${deed}` });
  } else if (result.field) {
    if (result.wait) visit.response.set("Retry-After", String(result.wait));
    const fault = { field: result.field, message: result.refusal };
    showScene(table, { fault, typed: deed.fields }, result.wait ? 429 : 422);
  } else {
    visit.redirect(path, { notice: "refused", move: deed.id });
  }
}

function moveIn(form: Form, asking: boolean): Move {
  const quest = form.optional("accept");
  const answer = form.optional(ANSWER);
  // With no option picked, a browser that skips `required` sends the question's form bare.
  const id =
    (quest === undefined ? form.optional("move") : ACCEPT + quest) ??
    (answer !== undefined || asking ? ANSWER : form.required("move"));
  return {
    id: moveIdOf(id),
    fields: answer === undefined ? {} : { answer },
    from: form.optional("from"),
  };
}

function commandOf(word: string): (typeof COMMANDS)[number] {
  const command = COMMANDS.find((known) => known === word);
  if (!command) throw badForm("Its command is not one that this site knows.");
  return command;
}
