import { readSaveToShow } from "../accounts/archive.js";
import type { Journal, Save } from "../accounts/save.js";
import { findSave, type Seeker } from "../accounts/seeker.js";
import { SeededDice } from "../engine/dice.js";
import { type Guide, hintsOf, type Lesson } from "../engine/guide.js";
import type { Node } from "../engine/node.js";
import type { Figure, IGame, Move, Refusal, Scene } from "../engine/state.js";
import { isRefusal } from "../engine/state.js";
import { asQuestGame } from "../quests/quest-game.js";
import type { QuestSet } from "../quests/quest-set.js";
import { type QuestView, viewQuest } from "../quests/quest-view.js";
import { catchGameError, type Log } from "../runtime/log.js";
import { ifDamaged, type Store } from "../store/store.js";
import { ENGLISH, type Translatable } from "../text/language.js";
import { msg, type Wording } from "../text/message.js";
import { checkBackoff } from "./actions.js";
import { applyCourseEvents } from "./courses.js";
import { hintsGiven } from "./journal.js";
import { newsToShow } from "./news.js";
import { type LoadedGame, restoreSave } from "./save.js";
import { type Score, scoreOf } from "./score.js";
import { canUndo } from "./undo.js";

/* What pages may show of a seeker's saves. Nothing here writes. */

/** How a run is going, as far as its seeker may know. */
export interface RunView extends Translatable {
  readonly news: readonly Node[];
  readonly moves: number;
  readonly traps: number;
  readonly notebook: Notebook;
  readonly map: Figure | undefined;
  readonly quests: readonly QuestView[];
  readonly canUndo: boolean;
  /** The hints given so far in this place, and how many more there are. */
  readonly hints: { readonly given: readonly (readonly Node[])[]; readonly left: number };
  /** In a game that has questions. */
  readonly score: Score | undefined;
  /** `number` is that of this place's question, in the order that the seeker met them. */
  readonly questions: {
    readonly total: number;
    readonly solved: number;
    readonly number: number | undefined;
  };
  /** The wrong answers given in this place, latest last. */
  readonly misses: readonly string[];
  readonly endings: { readonly found: number; readonly total: number };
}

interface Notebook extends Translatable {
  /** The lessons found so far, in that order. */
  readonly lessons: readonly Lesson[];
  readonly total: number;
  /** What the game calls its lessons, in the plural. */
  readonly noun: string;
}

export interface QuestLog {
  readonly chapters: readonly QuestLogChapter[];
  readonly achievements: readonly string[];
}

/** The quests of one course, or of one game. */
interface QuestLogChapter {
  readonly title: Wording;
  readonly language: string;
  readonly quests: QuestView[];
  readonly game?: { readonly id: string; readonly turn: number };
}

const LESSONS = msg("notebook.lessons");

export function viewRun({ game, save: { run, endings } }: LoadedGame): RunView {
  const { guide } = game;
  const { journal } = run;
  const here = game.stateOf(run.progress).id;
  const hints = hintsOf(guide, here, run.progress);
  const given = hints.slice(0, hintsGiven(journal, here));
  return {
    moves: journal.moves,
    traps: journal.traps,
    notebook: {
      lessons: journal.learned.flatMap((id) => guide?.find(id)?.lessons ?? []),
      total: guide?.lessonCount ?? 0,
      noun: guide?.lessonNoun ?? ENGLISH.format(LESSONS),
      messages: [LESSONS],
    },
    map: guide?.map?.(run.progress, journal),
    quests: game.views(run.progress),
    canUndo: canUndo(game, run),
    hints: { given, left: hints.length - given.length },
    score: scoreOf(journal.marks, guide),
    questions: countQuestions(guide, journal, here),
    misses: journal.misses.flatMap(({ place, answer }) => (place === here ? [answer] : [])),
    endings: {
      found: endings.filter((id) => guide?.find(id)?.ending).length,
      total: guide?.endingCount ?? 0,
    },
    ...newsToShow(run.news),
  };
}

function countQuestions(
  guide: Pick<Guide<unknown>, "find" | "questions"> | undefined,
  { solved }: Journal,
  here: string,
) {
  const isQuestion = (id: string) => guide?.find(id)?.questionPoints !== undefined;
  const passed = solved.filter(isQuestion);
  const number = isQuestion(here) ? passed.indexOf(here) + 1 || passed.length + 1 : undefined;
  return { total: guide?.questions?.count ?? 0, solved: passed.length, number };
}

/** Why a move would be refused, if it would be. States are pure, so trying it changes nothing. */
export function explainRefusal(loaded: LoadedGame, move: Move): Refusal | undefined {
  const { progress, dice } = loaded.save.run;
  const outcome =
    checkBackoff(loaded, move) ??
    loaded.game.stateOf(progress).handle(move, progress, new SeededDice(dice));
  return isRefusal(outcome) ? outcome : undefined;
}

/** Reads a seeker's saves, by game, for a page about many. A damaged one is logged and left out. */
export async function readSavesToShow(
  store: Store,
  seeker: Seeker,
  log: Log,
): Promise<ReadonlyMap<string, Save>> {
  const saves = new Map<string, Save>();
  for (const { game } of seeker.saves) {
    const save = await readSaveToShow(store, seeker, game).catch(
      ifDamaged((error) => void log.error(error.message)),
    );
    if (save) saves.set(game, save);
  }
  return saves;
}

/** Where a save stands in its game, as that is written today. */
export function viewPlace(
  plainGame: IGame,
  courses: QuestSet,
  seeker: Seeker,
  saved: Save,
): { readonly id: string; readonly scene: Scene } {
  const { game, save } = restoreSave(plainGame, courses, seeker, saved);
  const state = game.stateOf(save.run.progress);
  return { id: state.id, scene: state.scene(save.run.progress) };
}

/** Every quest as it stands now, including what edits have changed since the seeker's last save. */
export async function viewQuestLog(
  store: Store,
  games: readonly IGame[],
  courses: QuestSet,
  saved: Seeker,
  log: Log,
): Promise<QuestLog> {
  const saves = await readSavesToShow(store, saved, log);
  const gameChapters: QuestLogChapter[] = [];
  let { seeker } = applyCourseEvents(saved, courses, []);
  for (const game of games) {
    const { id, title, language = "en" } = game;
    const isBegun = findSave(seeker, id) !== undefined;
    if (isBegun ? !saves.has(id) : asQuestGame(game).quests.all.length === 0) continue;
    const restore = () => restoreSave(game, courses, seeker, saves.get(id));
    const loaded = catchGameError(game, log, restore);
    if (!loaded) continue;
    if (isBegun) seeker = loaded.seeker;
    const { turn, run } = loaded.save;
    const quests = loaded.game.views(run.progress);
    if (quests.length > 0) gameChapters.push({ title, language, quests, game: { id, turn } });
  }
  const chapters = [...courseChapters(courses, seeker), ...gameChapters];
  return { chapters, achievements: seeker.achievements };
}

function courseChapters(courses: QuestSet, seeker: Seeker): Iterable<QuestLogChapter> {
  const byCourse = new Map<string | undefined, QuestLogChapter>();
  for (const quest of courses.all) {
    const { id, title = msg("quest.acrossGames"), language = "en" } = quest.course ?? {};
    const chapter = byCourse.get(id) ?? { title, language, quests: [] };
    byCourse.set(id, chapter);
    chapter.quests.push(viewQuest(quest, courses, seeker.course));
  }
  return byCourse.values();
}
