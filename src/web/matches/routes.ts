import { ANSWER, isRefusal, type Move } from "../../engine/state.js";
import { beatOf, isLive, seatOf, stageOf } from "../../matches/match.js";
import { askRematch, joinMatch } from "../../matches/seating.js";
import { afterMove, type Table, toMove } from "../../matches/table.js";
import { countNewMatch } from "../http/floods/new-matches.js";
import { inWaitingRoom } from "../http/floods/waiting-room.js";
import { badForm, type Form, moveIdOf } from "../http/form.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath, playPath } from "../http/paths.js";
import { get, post, type Route } from "../http/route.js";
import { type Look, showMatch } from "./match-page.js";

const STALE = "That page was out of date, so no move was made. This is how the match stands now.";

export const matchRoutes: readonly Route[] = [
  get("/matches/:id", async (visit) => show(await lookOf(visit))),
  post("/matches/:id", async (visit, form) => act(await lookOf(visit), form)),
  get("/matches/:id/wait", async (visit) => wait(await lookOf(visit))),
  get("/matches/:id/moves.txt", async (visit) => download(await lookOf(visit))),
];

async function lookOf(visit: PageRequest): Promise<Look> {
  const seeker = await (visit.request.method === "POST" ? visit.seekerUpToDate() : visit.seeker());
  const table = await visit.site.matches.read(String(visit.request.params.id));
  if (!table)
    throw new PageError(
      404,
      "There is no such match",
      "Check its link. Old matches are cleared away.",
    );
  return { visit, table, seeker, seat: seatOf(table.match, seeker?.id) };
}

function show(look: Look): void {
  const { visit, table, seat } = look;
  const code = visit.query("notice");
  const asks = code === "refused" && seat !== undefined;
  const outcome = asks ? afterMove(table, seat, { id: visit.query("move") ?? "" }) : undefined;
  const refusal = outcome && isRefusal(outcome) ? outcome.refusal : undefined;
  if (visit.query("confirm") === "resign" && seat !== undefined && isLive(table.match)) {
    const game = { title: table.game.title, language: "en", path: playPath(table.game.id) };
    const model = { game, path: matchPath(table.match.id), stage: stageOf(table.match) };
    visit.show({
      view: "matches/resign",
      title: ["Give up this match?", game.title],
      theme: "match",
      model,
    });
  } else {
    showMatch(look, { notice: code === "stale" ? STALE : refusal });
  }
}

async function act(look: Look, form: Form): Promise<void> {
  const { visit, table, seeker, seat } = look;
  const { matches: arena } = visit.site;
  const { id } = table.match;
  if (!seeker) return visit.redirect("/", { next: `matches/${id}` });
  const command = form.optional("command");
  const go = (to: string, query = {}) =>
    visit.redirect(matchPath(to), { auto: visit.query("auto") && "on", ...query });
  const decline = async (notice: string) => showMatch(await lookOf(visit), { notice }, 409);

  if (command === "join") {
    const refusal = await joinMatch(arena, seeker, table);
    return refusal ? decline(refusal.refusal) : go(id);
  }
  if (seat === undefined)
    return showMatch(look, { notice: "Only the two players can do that. You can watch." }, 403);
  if (command === "rematch") {
    countNewMatch(visit, seeker);
    const next = await askRematch(arena, seeker, table, seat);
    return typeof next === "string" ? go(next) : decline(next.refusal);
  }
  if (command === "resign") {
    if (form.optional("confirm") !== "yes") return go(id, { confirm: "resign" });
    const { status } = await arena.resign(id, seat, form.optional("stage"));
    return go(id, { notice: status === "stale" ? status : undefined });
  }
  if (command !== undefined) throw badForm("Its command is not one that this site knows.");

  const move = moveIn(form);
  const result = await arena.move(id, seat, move, form.wholeNumber("turn"));
  if (result.status === "taken") return go(id);
  if (result.status === "stale") return go(id, { notice: "stale" });
  if (move.id !== ANSWER) return go(id, { notice: "refused", move: move.id });
  const remark = result.field
    ? { fault: { field: result.field, message: result.refusal }, typed: move.fields }
    : { notice: result.refusal };
  showMatch(look, remark, 422);
}

function moveIn(form: Form): Move {
  const answer = form.optional(ANSWER);
  if (answer !== undefined && form.optional("move") === undefined)
    return { id: ANSWER, fields: { answer } };
  return { id: moveIdOf(form.required("move")) };
}

/** A player waits for their own turn, and an onlooker for anything at all. */
async function wait({ visit, table, seeker, seat }: Look): Promise<void> {
  const { id } = table.match;
  const seen = Number(visit.query("seen") ?? beatOf(table.match));
  const isNews = (now: Table) => {
    if (!isLive(now.match)) return true;
    if (seat === undefined) return beatOf(now.match) !== seen;
    return (
      toMove(now).includes(seat) ||
      (now.match.turns[0] + now.match.turns[1] === 0 && beatOf(now.match) !== seen)
    );
  };

  await inWaitingRoom(visit, seeker, (signal) => visit.site.matches.waitUntil(id, isNews, signal));
  visit.redirect(matchPath(id), { auto: visit.query("auto") && "on" });
}

function download({ visit, table: { game, match } }: Look): void {
  if (!game.score)
    throw new PageError(404, "There is no list of moves", "This game does not keep one.");
  visit.response.attachment(`${game.id}-${match.id}.txt`).set("Cache-Control", "no-store");
  visit.response.send(`${game.score.text(match.progress).trimEnd()}\n`);
}
