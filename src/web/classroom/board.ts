import { asAdventure } from "../../catalogue/adventures.js";
import {
  boardOf,
  countsOf,
  crowdsOf,
  missesHere,
  resultOf,
  type Seat,
  seatsOf,
  stageOf,
} from "../../classroom/board.js";
import type { IGame } from "../../engine/state.js";
import { asQuestGame } from "../../quests/quest-game.js";
import { sendMap } from "../editor/map.js";
import type { PageRequest } from "../http/page-request.js";
import {
  adminPath,
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  requireGame,
  showAdminPage,
} from "../render/admin-page.js";
import { companyOf } from "./company.js";
import { resultLinks } from "./results.js";

const REFRESH_SECONDS = 10;

const NOTICES = new Map([
  ["passed", "The seeker has been let past the question."],
  ["moved-on", "They are no longer at that question, so nothing has changed."],
]);

export async function showBoard(visit: PageRequest): Promise<void> {
  const game = requireGame(visit);
  const company = await companyOf(visit);
  const now = Date.now();
  const board = boardOf(company.pupils, game.id, now);

  const paging = pagingOf(visit, company.pupils.length);
  const refresh = visit.query("refresh") === "on" ? "on" : undefined;
  const path = adminPath("board", game.id);
  const linkTo = (page: number, query = { refresh }) =>
    company.link(path, { page: page > 1 ? page : undefined, ...query });

  const model = {
    id: game.id,
    filter: { action: path, group: company.group, groups: company.groups },
    counts: countsOf(company.pupils, game.id, now),
    rows: seatsOf(board, paging.start, ROWS_PER_PAGE).map((seat) => rowOf(seat, game, now)),
    quests: asQuestGame(game).quests.all.length,
    paging: pageLinks(paging, linkTo),
    refreshing: refresh && REFRESH_SECONDS,
    links: {
      here: linkTo(paging.page),
      toggle: linkTo(paging.page, { refresh: refresh ? undefined : "on" }),
      questions: company.link(`${path}/questions`),
      map: company.link(`${path}/map.svg`),
      game: adminPath("games", game.id),
    },
    results: resultLinks(company, game.id),
  };
  const notice = NOTICES.get(visit.query("notice") ?? "");
  showAdminPage(visit, {
    view: "classroom/board/game",
    title: game.title,
    section: "board",
    model,
    notice,
    refresh: refresh && REFRESH_SECONDS,
  });
}

function rowOf({ pupil, attempt }: Seat, game: IGame, now: number) {
  const who = { name: pupil.name, group: pupil.group, path: adminPath("seekers", pupil.id) };
  const stage = stageOf(attempt, now);
  const stuck = stage === "stuck";
  const row = { ...who, stuck, result: stuck ? "stuck" : resultOf(attempt) };
  if (!attempt) return row;

  const place = game.guide?.find(attempt.place);
  const id = place?.id ?? attempt.place;
  const asks = asAdventure(game)?.find(id)?.question !== undefined;
  const { moves, traps, hints, quests } = attempt;
  return {
    ...row,
    place: { id, name: place && place.title !== id ? `${id}: ${place.title}` : id },
    atQuestion: asks && !attempt.solved.includes(attempt.place),
    misses: missesHere(attempt),
    waited: stage === "finished" ? undefined : inWords(now - attempt.progressed),
    tally: { moves, traps, hints, quests },
  };
}

function inWords(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const units = [
    ["days", 86_400],
    ["h", 3600],
    ["min", 60],
  ] as const;
  const [unit, size] = units.find(([, size]) => seconds >= 2 * size) ?? ["s", 1];
  return `${Math.floor(seconds / size)} ${unit}`;
}

export async function sendCrowdMap(visit: PageRequest): Promise<void> {
  const game = requireGame(visit);
  const { pupils } = await companyOf(visit);
  const seekers = crowdsOf(boardOf(pupils, game.id, Date.now()), game);
  await sendMap(visit, game, seekers);
}
