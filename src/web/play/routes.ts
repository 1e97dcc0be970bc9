// The routes of a game for one seeker. A move goes: POST /play/:game → `handleAction` →
// `handleMove` → `Context.move` → a redirect to GET /play/:game.

import { findOpenAssignment } from "../../classroom/assignments/clock.js";
import type { ActionResult, Move, Refusal } from "../../engine/state.js";
import { ANSWER, checkFieldLengths, refusalWording } from "../../engine/state.js";
import { NO_HINT, NO_QUESTION } from "../../play/actions.js";
import { Context } from "../../play/context.js";
import type { Action } from "../../play/save.js";
import { NOTHING_TO_UNDO } from "../../play/undo.js";
import { msg, type Wording } from "../../text/message.js";
import type { Form } from "../http/form.js";
import {
  MOVE_BODY_LIMITS,
  parseSceneMove,
  refusalFeedback,
  refusedMoveOf,
  resultQuery,
  unknownCommand,
} from "../http/move-form.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { doorPath, playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { type PlayRequest, showNotebook, showRestart, showScene } from "./pages.js";

/** The actions that are not moves. Each is the name of a method of `Context`. */
const COMMANDS = ["undo", "hint", "restart"] as const;
const COMMANDS_IN_ATTEMPT = [...COMMANDS, "giveUp"] as const;

/** The sentence for each code that a redirect may carry as `notice`. */
const NOTICES = new Map([
  ["stale", msg("play.stale")],
  ["no-undo", refusalWording(NOTHING_TO_UNDO)],
  ["no-hint", refusalWording(NO_HINT)],
  ["no-giveUp", refusalWording(NO_QUESTION)],
]);

export const playRoutes: readonly Route[] = [
  get("/play/:game", withPlayRequest(showGame)),
  post("/play/:game", withPlayRequest(handleAction), MOVE_BODY_LIMITS),
  get("/play/:game/notebook", withPlayRequest(showNotebook)),
];

export function handleAction(play: PlayRequest, form: Form): Promise<void> {
  const turn = form.wholeNumber("turn");
  if (form.optional("command") !== undefined) return handleCommand(play, form, turn);
  const move = parseSceneMove(form, () => play.context.scene().question !== undefined);
  return handleMove(play, move, turn);
}

async function handleMove(play: PlayRequest, move: Move, turn: number): Promise<void> {
  const { page, context } = play;
  const tooLong = turn === context.turn && checkFieldLengths(move.fields);
  if (tooLong) return showRefusal(play, move, tooLong);

  const result = await context.move(move, turn);
  if (isDoubleTap(context, result, move, turn)) return page.redirect(play.path);

  // A redirect would lose what the seeker typed, so such a form is sent back instead.
  const hasTypedText = move.id !== ANSWER && Object.keys(move.fields ?? {}).length > 0;
  if (result.status === "refused" && (result.field || hasTypedText)) {
    return showRefusal(play, move, result);
  }
  if (result.status === "taken") hideSecretWords(page);
  page.redirect(play.path, resultQuery(result, move));
}

async function handleCommand(play: PlayRequest, form: Form, turn: number): Promise<void> {
  const { page, context, path } = play;
  const commands = play.attempt ? COMMANDS_IN_ATTEMPT : COMMANDS;
  const command = commands.find((known) => known === form.optional("command"));
  if (!command) throw unknownCommand();
  if (command === "restart" && form.optional("confirm") !== "yes") {
    return page.redirect(path, { confirm: "restart" });
  }

  const result = await context[command](turn);
  if (isDoubleTap(context, result, command, turn)) return page.redirect(path);
  if (result.status === "refused") return page.redirect(path, { notice: `no-${command}` });
  if (result.status === "taken") hideSecretWords(page);
  page.redirect(path, resultQuery(result));
}

/** The second copy of a form changes nothing, but its answer is the one that the browser shows. */
function isDoubleTap(context: Context, { status }: ActionResult, action: Action, turn: number) {
  return status === "stale" && context.isRepeat(action, turn);
}

function showRefusal(play: PlayRequest, move: Move, refusal: Refusal): void {
  const wait = refusal.field && refusal.wait;
  if (wait) play.page.response.set("Retry-After", String(wait));
  showScene(play, refusalFeedback(refusal, move.fields), wait ? 429 : 422);
}

/** The home page shows a new seeker's secret words only until they begin to play. */
function hideSecretWords({ site, response }: PageRequest): void {
  site.cookies.words.clear(response);
}

export function showGame(play: PlayRequest): void {
  if (play.page.query("confirm") === "restart") showRestart(play);
  else showScene(play, { notice: noticeOf(play) });
}

function noticeOf({ page, context, attempt }: PlayRequest): Wording | undefined {
  if (page.query("notice") === "stale" && attempt?.lastMove) return attempt.lastMove;
  const refused = refusedMoveOf(page);
  if (!refused) return NOTICES.get(page.query("notice") ?? "");
  const refusal = context.refusalOf(refused);
  return refusal && refusalWording(refusal);
}

/**
 * Wraps a handler, to give it the game and the seeker's Context. A visitor who is not signed in is
 * sent to the sign-in page, which leads back here. A pupil whose class has the game open as an
 * assignment is sent there, or they could try its questions first.
 */
export function withPlayRequest<Rest extends unknown[]>(
  handler: (play: PlayRequest, ...rest: Rest) => Promise<void> | void,
) {
  return async (page: PageRequest, ...rest: Rest): Promise<void> => {
    const { store, games } = page.site;
    const seeker = await page.seeker();
    const assignment = seeker && (await findOpenAssignment(store, seeker, page.param("game")));
    if (assignment) return page.redirect(doorPath(assignment.code, "play"));
    const game = games.find(page.param("game"));
    if (!game) throw noSuchGame();
    if (!seeker) return page.redirect("/", { next: game.id });
    const context = await Context.of(store, game, games.courses, seeker);
    return handler({ page, game, context, path: playPath(game.id) }, ...rest);
  };
}
