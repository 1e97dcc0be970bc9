import type { IGame } from "../../../engine/game.js";
import { Adventure } from "../../../games/adventure/adventure.js";
import {
  boardOf,
  countsOf,
  crowdsOf,
  missesHere,
  resultOf,
  type Seat,
  seatsOf,
  stageOf,
} from "../../../play/reports/board.js";
import { asQuestGame } from "../../../play/sitting.js";
import type { Visit } from "../../visit.js";
import { sendMap } from "../map.js";
import { adminPath, gameIn, showAdmin } from "../page.js";
import { companyOf } from "./company.js";
import { resultLinks } from "./results.js";

const SEATS_ON_A_PAGE = 50;
const REFRESH_SECONDS = 10;

const NOTICES = new Map([
  ["passed", "The seeker has been let past the question."],
  ["moved-on", "They are no longer at that question, so nothing has changed."],
]);

export async function showBoard(visit: Visit): Promise<void> {
  const game = gameIn(visit);
  const company = await companyOf(visit);
  const now = Date.now();
  const board = boardOf(company.pupils, game.id, now);

  const pages = Math.max(1, Math.ceil(company.pupils.length / SEATS_ON_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(visit.query("page"))) || 1));
  const refresh = visit.query("refresh") === "on" ? "on" : undefined;
  const path = adminPath("board", game.id);
  const linkTo = (number: number, refreshing = refresh) =>
    company.link(path, { page: number > 1 ? number : undefined, refresh: refreshing });

  const model = {
    id: game.id,
    filter: { action: path, group: company.group, groups: company.groups },
    counts: countsOf(company.pupils, game.id, now),
    rows: seatsOf(board, (page - 1) * SEATS_ON_A_PAGE, SEATS_ON_A_PAGE).map((seat) =>
      rowOf(seat, game, now),
    ),
    quests: asQuestGame(game).quests.all.length,
    paging: {
      page,
      pages,
      previous: page > 1 && linkTo(page - 1),
      next: page < pages && linkTo(page + 1),
    },
    refreshing: refresh && REFRESH_SECONDS,
    links: {
      here: linkTo(page),
      toggle: company.link(path, {
        page: page > 1 ? page : undefined,
        refresh: refresh ? undefined : "on",
      }),
      questions: company.link(`${path}/questions`),
      map: company.link(`${path}/map.svg`),
      game: adminPath("games", game.id),
    },
    results: resultLinks(company, game.id),
  };
  const notice = NOTICES.get(visit.query("notice") ?? "");
  showAdmin(visit, {
    view: "board/game",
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

  const { inner } = asQuestGame(game);
  const place = game.guide?.find(attempt.place);
  const id = place?.id ?? attempt.place;
  const asks = inner instanceof Adventure && inner.find(id)?.question !== undefined;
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

export async function sendCrowdMap(visit: Visit): Promise<void> {
  const game = gameIn(visit);
  const { pupils } = await companyOf(visit);
  const seekers = crowdsOf(boardOf(pupils, game.id, Date.now()), game);
  await sendMap(visit, game, seekers);
}
