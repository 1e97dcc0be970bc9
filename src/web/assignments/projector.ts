// The page for the projector. It names no place and no question, so it gives away no answer or route.

import { asAdventure } from "../../catalogue/registry.js";
import { describeTeam } from "../../classroom/assignments/entering.js";
import { oneForEachParticipant, type PupilResult } from "../../classroom/assignments/results.js";
import type { IGame } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import { withQuery } from "../http/paths.js";
import { get, type Route } from "../http/route.js";
import { viewEntrance } from "./board.js";
import { type AssignmentRequest, loadResults, withAssignment } from "./request.js";

const REFRESH_SECONDS = 4;

export const projectorRoutes: readonly Route[] = [
  get("/admin/assignments/:code/projector", withAssignment(showProjector)),
];

async function showProjector(request: AssignmentRequest): Promise<void> {
  const { page, assignment, game, path } = request;
  const hidesNames = page.query("names") === "hidden";
  const isRefreshing = page.query("refresh") === "on";
  const { results } = await loadResults(request);
  const racers = oneForEachParticipant(results)
    .map((result) => viewRacer(request, result, hidesNames))
    .sort(
      (a, b) =>
        b.points - a.points || b.share - a.share || a.seconds - b.seconds || a.number - b.number,
    );

  const linkTo = (hides: boolean, refreshes: boolean) =>
    withQuery(`${path}/projector`, { names: hides && "hidden", refresh: refreshes && "on" });
  const refresh = isRefreshing ? REFRESH_SECONDS : undefined;
  const model = {
    ...(await viewEntrance(request)),
    title: game?.title ?? assignment.title,
    racers,
    hidesNames,
    refreshing: refresh,
    here: linkTo(hidesNames, isRefreshing),
    links: { names: linkTo(!hidesNames, isRefreshing), refresh: linkTo(hidesNames, !isRefreshing) },
  };
  page.show({
    view: "assignments/projector",
    title: [model.title],
    theme: "admin",
    refresh,
    model,
  });
}

function viewRacer(
  { assignment, game }: AssignmentRequest,
  result: PupilResult,
  hidesNames: boolean,
) {
  const { pupil, status, attempts } = result;
  const team = status?.participant.team;
  const number = team?.number ?? assignment.entrants.findIndex(({ id }) => id === pupil.id) + 1;
  const shown = team ? describeTeam(team) : pupil.name;
  const name = hidesNames ? msg(team ? "team.numbered" : "projector.player", { number }) : shown;
  const { points = 0, seconds = 0 } = attempts.at(-1) ?? {};
  return { name, number, points, seconds, share: shareOfWay(result, game) };
}

/** By the questions answered or, in a game with none, by the places seen. Only finishing makes it 1. */
function shareOfWay({ status, attempts }: PupilResult, game: IGame | undefined): number {
  if (!status?.record || !game) return 0;
  const { current, save } = status.record;
  if (current.isFinished) return 1;
  const questions = game.guide?.questions?.count;
  const done = questions
    ? (attempts.at(-1)?.marks.length ?? 0)
    : save.run.journal.visited.length - 1;
  const total = questions || (asAdventure(game)?.places.size ?? 0);
  return Math.max(0, Math.min(done, total)) / (total + 1);
}
