import { type Dice, SeededDice } from "../../engine/dice.js";
import type { Guide } from "../../engine/guide.js";
import type { Proof } from "../../engine/proof.js";
import {
  EMPTY_HISTORY,
  type GameInfo,
  gameInfoOf,
  type IGame,
  type Outcome,
  type RunHistory,
  type Step,
} from "../../engine/state.js";
import { beginning, type Journey, journey } from "./harlowe/journey.js";
import { Library, type Manuscript } from "./harlowe/library.js";
import type { Page } from "./harlowe/page/page.js";
import { PassageState } from "./harlowe/passage-state.js";
import { type Entry, Progress } from "./harlowe/progress.js";
import { proofOf } from "./harlowe/proof/proof.js";

/** Enough for the several questions that one request, or one step of a search, asks of a page. */
const PAGES_KEPT = 16;

const MOVED = "The passage you were in is gone from this story, so you are back at an earlier one.";
const REWRITTEN = "This passage has been rewritten, so you may have to click on it again.";

/** A Twine story: a game whose States are passages. */
export class Story implements IGame<Progress> {
  declare readonly id: string;
  declare readonly title: string;
  readonly undo = true;
  readonly library: Library;
  readonly states: ReadonlyMap<string, PassageState>;
  readonly #journeys = new Map<Progress, Journey>();
  #guide: Guide<Progress> | undefined;

  constructor(options: GameInfo & Manuscript) {
    Object.assign(this, gameInfoOf({ ...options, theme: "story" }));
    this.library = new Library(options);
    this.states = new Map(options.passages.map((at) => [at.name, new PassageState(at, this)]));
  }

  start(dice: Dice): Step<Progress> {
    return this.playOn(beginning(this.library), dice);
  }

  stateOf({ entry }: Progress): PassageState {
    const state = this.states.get(entry.at);
    if (!state) throw new RangeError(`"${this.title}" has no passage "${entry.at}".`);
    return state;
  }

  restore(saved: unknown, past: RunHistory = EMPTY_HISTORY): Outcome<Progress> {
    const parsed = Progress.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a Twine story." };
    const isGone = !this.states.has(parsed.entry.at);
    const progress = this.#withoutLostPassages(parsed, past);
    const played = this.#remember(journey(this.library, progress, new SeededDice(0)));
    const hasLostDeeds = !played.left && played.page.played < progress.deeds.length;
    return {
      progress: played.progress,
      events: isGone || played.left ? played.events : [],
      news: isGone ? [MOVED] : hasLostDeeds ? [REWRITTEN] : [],
    };
  }

  proof(): Proof<Progress> {
    return proofOf(this);
  }

  get guide(): Guide<Progress> {
    const { ways } = this.library;
    this.#guide ??= {
      lessonCount: 0,
      endingCount: [...this.states.values()].filter(
        ({ passage, ending }) => ending && ways.isDestination(passage),
      ).length,
      find: (id) => {
        const state = this.states.get(id);
        return state && { id, title: id, lessons: [], ending: state.ending };
      },
    };
    return this.#guide;
  }

  playOn(from: Progress, dice: Dice): Step<Progress> {
    const { progress, events } = this.#remember(journey(this.library, from, dice));
    return { progress, events };
  }

  pageOf(progress: Progress): Page {
    return this.journeyTo(progress).page;
  }

  /** A saved progress holds every roll of its page, so these dice are never thrown. */
  journeyTo(progress: Progress): Journey {
    const known = this.#journeys.get(progress);
    return this.#remember(known ?? journey(this.library, progress, new SeededDice(0)), progress);
  }

  #remember(made: Journey, progress = made.progress): Journey {
    this.#journeys.delete(progress);
    this.#journeys.set(progress, made);
    const [oldest] = this.#journeys.keys();
    if (oldest && this.#journeys.size > PAGES_KEPT) this.#journeys.delete(oldest);
    return made;
  }

  /** An edit may have removed the seeker's passage, or one that an undo or a load would lead to. */
  #withoutLostPassages({ entry, deeds, past, slots }: Progress, { visited }: RunHistory): Progress {
    const exists = (name: string) => this.states.has(name);
    const kept = (entry: Entry, retreats: readonly string[] = []): Entry => {
      if (exists(entry.at)) return entry;
      const at = retreats.findLast(exists) ?? this.library.start.name;
      return { ...entry, at, rolls: [] };
    };
    return {
      entry: kept(entry, entry.first ? [] : visited),
      deeds: exists(entry.at) ? deeds : [],
      past: past.filter(({ at }) => exists(at)),
      slots: slots.map((slot) => ({ ...slot, entry: kept(slot.entry) })),
    };
  }
}
