import type { Seeker } from "../../accounts/seeker.js";
import { SEATS, type Seat } from "../../engine/match.js";
import { beatOf, freeSeatFor, isLive, stageOf } from "../../matches/match.js";
import { canRematch } from "../../matches/seating.js";
import { type Table, toMove } from "../../matches/table.js";
import type { FormFeedback } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { matchPath, playPath, withQuery } from "../http/paths.js";
import { nameAt, statusOf } from "./words.js";

/** A request about one match. A stranger has no seeker, and an onlooker no seat. */
export interface Look {
  readonly visit: PageRequest;
  readonly table: Table;
  readonly seeker: Seeker | undefined;
  readonly seat: Seat | undefined;
}

export function showMatch(
  { visit, table, seeker, seat }: Look,
  remark: FormFeedback,
  status = 200,
): void {
  const { game, match } = table;
  const path = matchPath(match.id);
  const stage = stageOf(match);
  const live = isLive(match);
  const yourTurn = seat !== undefined && toMove(table).includes(seat);
  const replay = live ? undefined : replayOf(visit, table);
  const progress = replay?.progress ?? match.progress;
  const state = game.stateOf(progress);
  // A seat that has moves is offered them, which it must not be before the start or after the end.
  const asSeat =
    stage === "playing" || (seat !== undefined && state.moves(progress, seat).length === 0);
  const scene = state.scene(progress, asSeat ? (seat ?? null) : null);

  const auto = visit.query("auto") === "on" ? "on" : undefined;
  const wait = (auto: string | undefined) =>
    withQuery(`${path}/wait`, { seen: beatOf(match), auto });
  const canJoin = freeSeatFor(match, seeker?.id) !== undefined;
  const waits = live && !yourTurn && !canJoin;
  if (waits && auto) visit.response.set("Refresh", `1; url=${wait(auto)}`);

  const standing = statusOf(table, seat);
  const winner = match.end?.by === "paste" ? null : (match.end?.winner ?? null);
  const verdict = winner === null || seat === undefined ? "end" : winner === seat ? "win" : "lose";
  const model = {
    ...remark,
    game: { title: game.title, language: "en", path: playPath(game.id) },
    state: state.id,
    ending: live ? undefined : verdict,
    action: withQuery(path, { auto }),
    turn: seat === undefined ? 0 : match.turns[seat],
    scene,
    standing,
    yourTurn,
    players: SEATS.map((one) => ({
      side: game.seats[one],
      name: nameAt(table, one),
      you: one === seat,
    })),
    invitation:
      stage === "open" &&
      seat !== undefined &&
      `${visit.request.protocol}://${visit.request.host}${path}`,
    canJoin,
    door: !seeker && withQuery("/", { next: `matches/${match.id}` }),
    waiting: waits && {
      wait: wait(auto),
      toggle: auto ? path : wait("on"),
      auto,
      open: stage === "open",
    },
    resign: live && seat !== undefined && (stage === "open" ? "Call it off" : "Resign"),
    rematch:
      seat !== undefined &&
      canRematch(match, seat) &&
      (match.rematch ? "Go to the rematch" : "Ask for a rematch"),
    steps: replay?.steps,
    download: game.score && `${path}/moves.txt`,
  };
  const title = [remark.fault?.message ?? remark.notice ?? standing, game.title];
  visit.show({ view: "matches/match", title, theme: "match", status, model });
}

/** The position that the address asks for in a finished game, with the ways to step from it. */
function replayOf(visit: PageRequest, { game: { score }, match }: Table) {
  if (!score) return undefined;
  const length = score.length(match.progress);
  const asked = visit.query("after") ?? "";
  const after = /^\d{1,6}$/.test(asked) ? Math.min(Number(asked), length) : length;
  const targets = { First: 0, Back: after - 1, Forward: after + 1, Last: length };
  const links = Object.entries(targets)
    .filter(([, target]) => target >= 0 && target <= length && target !== after)
    .map(([label, target]) => ({ label, path: `${matchPath(match.id)}?after=${target}` }));
  return { progress: score.rewind(match.progress, after), steps: { after, length, links } };
}
