import { hash } from "node:crypto";
import { readSave } from "../accounts/archive.js";
import type { BoardSummary, Journal, Run, Save } from "../accounts/save.js";
import { EMPTY_JOURNAL } from "../accounts/save.js";
import { type Seeker, withSave } from "../accounts/seeker.js";
import { SeededDice } from "../engine/dice.js";
import { placeRenamer } from "../engine/guide.js";
import type { ActionResult, GameEvent, IGame, Move, Refusal } from "../engine/state.js";
import { endingEvents, isRefusal } from "../engine/state.js";
import { asQuestGame, type ProgressWithQuests, type QuestGame } from "../quests/quest-game.js";
import type { QuestSet } from "../quests/quest-set.js";
import type { Store } from "../store/store.js";
import { type Message, msg } from "../text/message.js";
import { applyCourseEvents } from "./courses.js";
import {
  addOnce,
  renameAll,
  renameJournalPlaces,
  renameQuestions,
  totalsOf,
  withEvents,
} from "./journal.js";
import { limitNews, newsToSave } from "./news.js";

/** One seeker's save in one game, restored and ready for an action. */
export interface LoadedGame {
  readonly game: QuestGame<unknown>;
  readonly courses: QuestSet;
  readonly seeker: Seeker;
  readonly save: Save<ProgressWithQuests>;
}

/** A run after some action, and the events that the action caused. */
export interface RunResult {
  readonly run: Run<ProgressWithQuests>;
  readonly events: readonly GameEvent[];
}

/** What a form took for granted when it was shown. A part that is left out is not checked. */
export interface Expected {
  readonly turn?: number;
  /** The id of a State. An edit of the game can move a seeker without changing their turn. */
  readonly place?: string | undefined;
  /** What the form asks for. It is noted, so that a second copy of the form can be recognised. */
  readonly action?: Action;
}

/** A move, or the name of a command. */
export type Action = Move | string;

/** Short, and the same for two copies of a form. */
export function actionFingerprint(action: Action): string {
  const parts = typeof action === "string" ? action : [action.id, action.fields ?? {}];
  return hash("sha256", JSON.stringify(parts), "base64url").slice(0, 12);
}

const NEW_SAVE = { turn: 0, mark: null, endings: [], results: [], guesses: [] };

/**
 * The saves committed under each game, with their courses. They need no restoring until one of the
 * two is edited. The game is the outer key, so that no save keeps an old edition in memory.
 */
const committedUnder = new WeakMap<LoadedGame["game"], WeakMap<Save, QuestSet>>();

/** Reads the seeker's save, from its archive if need be, and restores it. */
export async function loadSave(
  store: Store,
  game: IGame,
  courses: QuestSet,
  seeker: Seeker,
): Promise<LoadedGame> {
  return restoreSave(game, courses, seeker, await readSave(store, seeker, game.id));
}

/** Fits a save to the game as that is written today, or starts one if there is none. */
export function restoreSave(
  plainGame: IGame,
  courses: QuestSet,
  seeker: Seeker,
  saved: Save | undefined,
): LoadedGame {
  const game = asQuestGame(plainGame);
  if (saved && committedUnder.get(game)?.get(saved) === courses) {
    return { game, courses, seeker, save: saved as LoadedGame["save"] };
  }

  const resumed = saved && resumeRun(game, saved.run);
  const result = resumed ?? (saved ? replaceLostRun(game, saved.run) : startRun(game, seeker, 0));
  const rest = saved ?? { game: game.id, ...NEW_SAVE };
  const rename = placeRenamer(game);
  const before = saved && !resumed ? totalsOf(saved) : saved?.earlier;
  const earlier = before && renameQuestions(before, rename);
  const save = { ...rest, endings: renameAll(rest.endings, rename), earlier, run: result.run };
  return applyRunResult({ game, courses, seeker, save }, result);
}

export function isStale({ game, save }: LoadedGame, { turn, place }: Expected): boolean {
  if (turn !== undefined && turn !== save.turn) return true;
  return place !== undefined && placeRenamer(game)(place) !== game.stateOf(save.run.progress).id;
}

/** A program may compare this result or send it on, so the messages for our pages are not enumerable. */
export function refusedResult({ messages, ...refusal }: Refusal): ActionResult {
  const result = { status: "refused", ...refusal } as const;
  return Object.defineProperty(result, "messages", { value: messages });
}

/** Puts the result of an action into the save, and notes for the class board where it leads. */
export function recordAction(before: LoadedGame, result: RunResult): LoadedGame {
  const after = applyRunResult(before, result);
  return { ...after, save: { ...after.save, mark: summariseForBoard(before, after) } };
}

/** Ends the turn, and puts the save into the seeker's record, ready to be written. */
export function commitSave(
  { game, courses, seeker, save: played }: LoadedGame,
  action?: Action,
): LoadedGame {
  const save = {
    ...played,
    turn: played.turn + 1,
    lastAction: action && actionFingerprint(action),
  };
  committedUnder.set(game, (committedUnder.get(game) ?? new WeakMap()).set(save, courses));
  return { game, courses, save, seeker: withSave(seeker, save) };
}

/** The seed is derived and not random, so that a run which is not saved yet survives a refresh. */
export function startRun(game: QuestGame<unknown>, seeker: Seeker, turn: number): RunResult {
  const seed = hash("sha256", `${seeker.id} ${game.id} ${turn}`, "buffer").readUInt32BE();
  return startRunWithSeed(game, seed);
}

export function prependNews(sentence: Message, { run, events }: RunResult): RunResult {
  return { run: { ...run, news: [sentence, ...run.news] }, events };
}

function startRunWithSeed(game: QuestGame<unknown>, seed: number): RunResult {
  const dice = new SeededDice(seed);
  const step = game.start(dice);
  const { progress, events = [] } = step;
  const news = limitNews(newsToSave(step));
  const journal = withEvents(EMPTY_JOURNAL, events);
  const run = { progress, dice: dice.seed, news, journal, history: [] };
  return { run, events };
}

function replaceLostRun(game: QuestGame<unknown>, lost: Run): RunResult {
  const why = msg(lost.progress === null ? "news.saveLost" : "news.noLongerFits");
  return prependNews(why, startRunWithSeed(game, lost.dice));
}

/** Carries a saved run across any edits of the game since it was saved, if it still fits. */
function resumeRun(game: QuestGame<unknown>, saved: Run): RunResult | undefined {
  const outcome = game.restore(saved.progress, saved.journal);
  if (isRefusal(outcome)) return undefined;
  const { progress, events = [] } = outcome;
  const news = outcome.news?.length ? newsToSave(outcome) : saved.news;
  const journal = withEvents(renameJournalPlaces(saved.journal, placeRenamer(game)), events);
  return { run: { ...saved, progress, journal, news }, events };
}

/** Takes in a run, and updates what outlasts it: endings, results, courses and achievements. */
function applyRunResult(loaded: LoadedGame, { run, events }: RunResult): LoadedGame {
  const { game, courses, save } = loaded;
  const state = game.stateOf(run.progress);
  const { ending } = state.scene(run.progress);
  // Undo does not rewind the journal, so a run that ends twice is still finished and won only once.
  const results = endingEvents(game.id, ending).filter(
    ({ type }) => !run.journal.results.includes(type),
  );
  const { seeker, news } = applyCourseEvents(loaded.seeker, courses, [...events, ...results]);
  return {
    ...loaded,
    seeker,
    save: {
      ...save,
      wasReset: ending === "win" ? undefined : save.wasReset,
      endings: ending ? addOnce(save.endings, state.id) : save.endings,
      results: results.map(({ type }) => type).reduce(addOnce, save.results),
      run: {
        ...run,
        journal: withEvents(run.journal, results),
        news: news.length > 0 ? limitNews([...run.news, ...news]) : run.news,
      },
    },
  };
}

function summariseForBoard(before: LoadedGame, { game, save }: LoadedGame): BoardSummary {
  const { progress, journal } = save.run;
  const state = game.stateOf(progress);
  const earlier = before.save.mark?.progressed;
  const isNew = earlier === undefined || foundSomethingNew(before.save.run.journal, journal);
  const { ending = null, question } = state.scene(progress);
  return {
    place: state.id,
    ending,
    isAsked: question !== undefined,
    progressed: isNew ? new Date().toISOString() : earlier,
  };
}

/** Walking in circles finds nothing new, and nor does a wrong answer, an undo or a restart. */
function foundSomethingNew(before: Journal, after: Journal): boolean {
  return (["visited", "solved", "held", "results"] as const).some((list) => {
    if (after[list] === before[list]) return false;
    const known = new Set(before[list]);
    return after[list].some((name) => !known.has(name));
  });
}
