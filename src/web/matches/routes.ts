import { ANSWER, isRefusal, type Refusal, refusalWording } from "../../engine/state.js";
import type { LoadedMatch } from "../../matches/loaded-match.js";
import { explainMatchRefusal, isRepeatedMove, seatsToMove } from "../../matches/loaded-match.js";
import { changeCount, findSeat, isMatchLive } from "../../matches/match.js";
import { joinMatch, requestRematch } from "../../matches/seating.js";
import { msg, type Wording } from "../../text/message.js";
import type { Form } from "../http/form.js";
import { longPoll } from "../http/limits.js";
import {
  parseMove,
  refusalFeedback,
  refusedMoveOf,
  resultQuery,
  unknownCommand,
} from "../http/move-form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath } from "../http/paths.js";
import { limitNewMatches } from "../http/rate-limits.js";
import { get, post, type Route } from "../http/route.js";
import { type MatchRequest, showMatch, showResignConfirmation } from "./match-page.js";

const STALE = msg("match.stale");
const PLAYERS_ONLY = msg("match.playersOnly");

export const matchRoutes: readonly Route[] = [
  get("/matches/:id", async (page) => show(await loadMatchRequest(page))),
  post("/matches/:id", async (page, form) => submit(await loadMatchRequest(page), form)),
  get("/matches/:id/wait", async (page) => waitForChange(await loadMatchRequest(page))),
  get("/matches/:id/moves.txt", async (page) => downloadMoves(await loadMatchRequest(page))),
];

async function loadMatchRequest(page: PageRequest): Promise<MatchRequest> {
  const seeker = await (page.request.method === "POST" ? page.seekerUpToDate() : page.seeker());
  const loaded = await page.site.matches.read(page.param("id"));
  if (!loaded) {
    throw new PageError(404, msg("error.noMatch"), msg("error.noMatchText"));
  }
  const rematch = await page.site.matches.readRematch(loaded.match);
  return { page, loaded, rematch, seeker, seat: findSeat(loaded.match, seeker?.id) };
}

function show(request: MatchRequest): void {
  const { page, loaded, seat } = request;
  const isResigning =
    page.query("confirm") === "resign" && seat !== undefined && isMatchLive(loaded.match);
  if (isResigning) showResignConfirmation(request);
  else showMatch(request, { notice: noticeFromQuery(request) });
}

/** Turns the codes of `resultQuery` into a sentence. */
function noticeFromQuery({ page, loaded, seat }: MatchRequest): Wording | undefined {
  if (page.query("notice") === "stale") return STALE;
  const move = refusedMoveOf(page);
  const refusal = move && seat !== undefined ? explainMatchRefusal(loaded, seat, move) : undefined;
  return refusal && refusalWording(refusal);
}

/** Handles a match's form, which holds either a command or a move. */
async function submit(request: MatchRequest, form: Form): Promise<void> {
  const { page, loaded, seeker, seat } = request;
  const context = page.site.matches;
  const { id } = loaded.match;
  if (!seeker) return page.redirect("/", { next: `matches/${id}` });
  if (page.isGuest) return page.redirect("/join", { next: `matches/${id}` });
  const command = form.optional("command");

  if (command === "join") {
    const refusal = await joinMatch(context, seeker, loaded.match);
    return refusal ? showConflict(page, refusal) : redirectToMatch(page, id);
  }
  if (seat === undefined) return showMatch(request, { notice: PLAYERS_ONLY }, 403);
  if (command === "rematch") {
    limitNewMatches(page, seeker);
    const next = await requestRematch(context, seeker, loaded, seat);
    return isRefusal(next) ? showConflict(page, next) : redirectToMatch(page, next.id);
  }
  if (command === "resign") {
    if (form.optional("confirm") !== "yes") return redirectToMatch(page, id, { confirm: "resign" });
    const { status } = await context.resign(id, seat, form.optional("stage"));
    const end = (await context.read(id))?.match.end;
    const hasResigned = end?.by === "resignation" && end.winner !== seat;
    return redirectToMatch(page, id, { notice: status === "stale" && !hasResigned && status });
  }
  if (command !== undefined) throw unknownCommand();

  const [move, turn] = [parseMove(form), form.wholeNumber("turn")];
  const result = await context.move(id, seat, move, turn);
  const latest = result.status === "stale" && (await context.read(id));
  if (latest && isRepeatedMove(latest.match, seat, move, turn)) return redirectToMatch(page, id);
  if (result.status === "refused" && move.id === ANSWER) {
    return showMatch(request, refusalFeedback(result, move.fields), 422);
  }
  redirectToMatch(page, id, resultQuery(result, move));
}

/** A long poll. A player waits for the start or for their turn, and a spectator for any change. */
async function waitForChange({ page, loaded, seeker, seat }: MatchRequest): Promise<void> {
  const { id } = loaded.match;
  const seen = Number(page.query("seen") ?? changeCount(loaded.match));
  const isDone = (latest: LoadedMatch) => {
    const { match } = latest;
    if (!isMatchLive(match)) return true;
    const hasChanged = changeCount(match) !== seen;
    if (seat === undefined) return hasChanged;
    const isBeforeFirstMove = match.turns[0] + match.turns[1] === 0;
    return seatsToMove(latest).includes(seat) || (isBeforeFirstMove && hasChanged);
  };
  await longPoll(page, seeker, (signal) => page.site.matches.waitUntil(id, isDone, signal));
  redirectToMatch(page, id);
}

function downloadMoves({ page, loaded: { game, match } }: MatchRequest): void {
  if (!game.moveLog) {
    throw new PageError(404, msg("error.noMoves"), msg("error.noMovesText"));
  }
  page.response.attachment(`${game.id}-${match.id}.txt`).set("Cache-Control", "no-store");
  page.response.send(`${game.moveLog.text(match.progress).trimEnd()}\n`);
}

/** Keeps `auto=on`, so that a page which refreshes by itself goes on doing so. */
function redirectToMatch(page: PageRequest, id: string, query = {}): void {
  page.redirect(matchPath(id), { auto: page.query("auto") && "on", ...query });
}

/** Reads the match again, because another request has probably just changed it. */
async function showConflict(page: PageRequest, refusal: Refusal): Promise<void> {
  showMatch(await loadMatchRequest(page), { notice: refusalWording(refusal) }, 409);
}
