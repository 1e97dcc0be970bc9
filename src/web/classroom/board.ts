// The teacher's view of a class: the overview, one game's board, its questions, and the results.

import { pipeline } from "node:stream/promises";
import { asAdventure } from "../../catalogue/registry.js";
import {
  type AcceptedAnswer,
  readAcceptedAnswers,
  reviewMarks,
} from "../../classroom/accepted-answers.js";
import {
  type BoardRow,
  boardRowsOf,
  boardStageOf,
  buildBoard,
  countByPlace,
  countByStage,
  describeResult,
  type RunSummary,
} from "../../classroom/board.js";
import { buildQuestionReports } from "../../classroom/questions.js";
import { streamResultsCsv } from "../../classroom/results.js";
import type { IGame } from "../../engine/state.js";
import { scoreOf } from "../../play/score.js";
import { asQuestGame } from "../../quests/quest-game.js";
import { ignoreErrorCodes } from "../../store/errors.js";
import { messageFor } from "../../text/language.js";
import { type Message, msg } from "../../text/message.js";
import { slugify } from "../../text/names.js";
import { sendMap } from "../editor/game-page.js";
import { canAddGames } from "../editor/request.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath, type Query, withQuery } from "../http/paths.js";
import { get, type Route } from "../http/route.js";
import {
  pageLinks,
  pagingOf,
  ROWS_PER_PAGE,
  requireGame,
  scopeOf,
  showAdminPage,
} from "../render/admin-page.js";
import { requireClass, viewClasses } from "./class-names.js";
import { seekerPath } from "./seeker-list.js";
import { MOVED_ON } from "./seeker-page.js";

export const REFRESH_SECONDS = 10;

/** With more places than this, a map that is shrunk to fit beside the table cannot be read. */
const MAX_PLACES_ON_SMALL_MAP = 30;

const RESULTS_PATH = "/admin/results.csv";

export const boardRoutes: readonly Route[] = [
  get("/admin", showOverview),
  get("/admin/board/:game", showBoard),
  get("/admin/board/:game/map.svg", sendBoardMap),
  get("/admin/board/:game/questions", showQuestions),
  get(RESULTS_PATH, sendResults),
];

/** The seekers that a page is about: those of the class in its address, or all in scope. */
async function loadGroupFilter(page: PageRequest) {
  const scope = scopeOf(page);
  const asked = page.query("group");
  const chosen = asked ? await requireClass(page, asked) : undefined;
  // One class's page leaves out the rest of the school, so it costs the same in a school of any size.
  const listed = await (chosen ? scope.taughtClasses() : scope.classes());
  if (chosen && !listed.some(({ id }) => id === chosen.id)) listed.push(chosen);
  const classes = await viewClasses(page, listed);
  const group = classes.find(({ id }) => id === chosen?.id)?.ref;
  /** An address that keeps to the same class. */
  const link = (path: string, query?: Query) => withQuery(path, { group, ...query });
  return {
    members: await (chosen ? scope.pupilsOf(chosen) : scope.seekers()),
    filter: { action: page.path, group, name: chosen?.name, classes },
    link,
    // Excel splits at commas or at semicolons, depending on the computer's language.
    resultLinks: (game?: string) => ({
      commas: link(RESULTS_PATH, { game }),
      semicolons: link(RESULTS_PATH, { game, separator: "semicolon" }),
    }),
  };
}

/** Every game, with the one that is being played the most at the top. */
async function showOverview(page: PageRequest): Promise<void> {
  const { members, filter, link, resultLinks } = await loadGroupFilter(page);
  const scope = scopeOf(page);
  const games = scope.gamesFor(members).map(({ id, title }) => ({
    title,
    path: link(adminPath("board", id)),
    hidden: page.site.games.isHidden(id),
    ...countByStage(members, id, Date.now()),
  }));
  games.sort((a, b) => b.stuck + b.playing - a.stuck - a.playing || b.finished - a.finished);
  const [size, damaged] = [members.length, scope.damagedSeekers.length];
  const model = {
    games,
    filter,
    size,
    damaged,
    canAddGames: canAddGames(page),
    results: resultLinks(),
  };
  showAdminPage(page, {
    view: "classroom/overview",
    title: msg("admin.board"),
    section: "board",
    model,
  });
}

async function showBoard(page: PageRequest): Promise<void> {
  const game = requireGame(page);
  const { members, filter, link, resultLinks } = await loadGroupFilter(page);
  const now = Date.now();
  const board = buildBoard(members, game.id, now);

  const accepted = await readAcceptedAnswers(page.site.store, { game: game.id });
  const paging = pagingOf(page, members.length);
  const isRefreshing = page.query("refresh") === "on";
  const refresh = isRefreshing ? REFRESH_SECONDS : undefined;
  const path = adminPath("board", game.id);
  const linkTo = (number: number, refreshes = isRefreshing) =>
    link(path, { page: number > 1 && number, refresh: refreshes && "on" });

  const model = {
    id: game.id,
    filter,
    counts: countByStage(members, game.id, now),
    rows: boardRowsOf(board, paging.start, ROWS_PER_PAGE).map((row) => ({
      ...viewRow(row, game, accepted, now),
      group: filter.classes.find(({ id }) => id === row.seeker.classId)?.label,
    })),
    quests: asQuestGame(game).quests.all.length,
    hasScores: Boolean(game.guide?.questions?.count),
    isLong: (asAdventure(game)?.places.size ?? 0) > MAX_PLACES_ON_SMALL_MAP,
    crowds: [...countByPlace(board, game)]
      .sort(([, a], [, b]) => b - a)
      .slice(0, ROWS_PER_PAGE)
      .map(([place, count]) => ({ ...describePlace(game, { place, isAsked: false }), count })),
    paging: pageLinks(paging, linkTo),
    refreshing: refresh,
    links: {
      here: linkTo(paging.page),
      toggle: linkTo(paging.page, !isRefreshing),
      questions: link(`${path}/questions`),
      map: link(`${path}/map.svg`),
      game: adminPath("games", game.id),
    },
    results: resultLinks(game.id),
  };
  const notices = { passed: msg("board.passed"), "moved-on": MOVED_ON };
  const [view, { title }] = ["classroom/board", game];
  showAdminPage(page, { view, title, section: "board", model, notices, refresh });
}

function viewRow(
  { seeker, run }: BoardRow,
  game: IGame,
  accepted: readonly AcceptedAnswer[],
  now: number,
) {
  const { name } = seeker;
  const stage = boardStageOf(run, now);
  const stuck = stage === "stuck";
  const result = stuck ? msg("result.stuck") : describeResult(run);
  const row = {
    name,
    path: seekerPath(seeker),
    stuck,
    result,
    hasWon: run?.ending === "win" || run?.everWon,
  };
  if (!run) return row;

  const { moves, traps, hints, quests } = run;
  const marks = reviewMarks(run.marks, accepted, game);
  return {
    ...row,
    place: describePlace(game, run),
    misses: run.missesHere,
    waited: stage === "finished" ? undefined : describeDuration(now - run.progressed),
    tally: { moves, traps, hints, quests },
    score: scoreOf(marks, game.guide),
    letPast: marks.filter(({ skipped }) => skipped).length,
  };
}

/** Where a run stands, under the name that the place has today. */
export function describePlace(game: IGame, run: Pick<RunSummary, "place" | "isAsked">) {
  const place = game.guide?.find(run.place);
  const id = place?.id ?? run.place;
  const text = place && place.title !== id ? messageFor(place.title, place) : undefined;
  const name = text ? msg("common.labelled", { label: id, text }) : id;
  return { id, name, isAtQuestion: run.isAsked && place?.questionPoints !== undefined };
}

const SECONDS_PER_UNIT = [
  ["duration.days", 86_400],
  ["duration.hours", 3600],
  ["duration.minutes", 60],
] as const;

function describeDuration(milliseconds: number): Message {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [key, size] = SECONDS_PER_UNIT.find(([, size]) => seconds >= 2 * size) ?? [
    "duration.seconds",
    1,
  ];
  return msg(key, { count: Math.floor(seconds / size) });
}

/** The game's map, with the number of seekers in each place. */
async function sendBoardMap(page: PageRequest): Promise<void> {
  const game = requireGame(page);
  const { members } = await loadGroupFilter(page);
  await sendMap(page, game, countByPlace(buildBoard(members, game.id, Date.now()), game));
}

async function showQuestions(page: PageRequest): Promise<void> {
  const game = requireGame(page);
  const { members, filter, link } = await loadGroupFilter(page);
  const canEdit =
    scopeOf(page).mayEditGame(game.id) && scopeOf(page).editor?.find(game.id) !== undefined;
  const links = {
    here: link(adminPath("board", game.id, "questions")),
    board: link(adminPath("board", game.id)),
    accept: canEdit && adminPath("games", game.id, "answers"),
  };
  showAdminPage(page, {
    view: "classroom/questions",
    title: msg("questions.title", { game: game.title }),
    section: "board",
    model: { questions: buildQuestionReports(game, members), size: members.length, filter, links },
    notices: {
      accepted: msg("questions.accepted"),
    },
  });
}

async function sendResults(page: PageRequest): Promise<void> {
  const { members, filter } = await loadGroupFilter(page);
  const [scope, asked] = [scopeOf(page), page.query("game")];
  const withMatches = asked === undefined;
  const games = withMatches
    ? scope.gamesFor(members)
    : scope.games().filter(({ id }) => id === asked);
  if (!withMatches && games.length === 0) throw noSuchGame();

  const name = slugify(["results", asked, filter.name].join(" "));
  page.response.attachment(`${name}.csv`).set("Cache-Control", "no-store");
  const delimiter = page.query("separator") === "semicolon" ? ";" : ",";
  const csv = streamResultsCsv(members, games, { delimiter, withMatches, language: page.language });
  // A download that is cancelled ends with this code, and is not an error.
  await pipeline(csv, page.response).catch(ignoreErrorCodes("ERR_STREAM_PREMATURE_CLOSE"));
}
