import { LRUCache } from "lru-cache";
import { type Dice, SeededDice } from "../../../engine/dice.js";
import type { Guide } from "../../../engine/guide.js";
import type { Proof } from "../../../engine/proof.js";
import type { GameInfo, IGame, Outcome, RunHistory, Step } from "../../../engine/state.js";
import { announce, EMPTY_HISTORY, gameInfoOf } from "../../../engine/state.js";
import { msg } from "../../../text/message.js";
import type { StoryPage } from "./page/page.js";
import { PassageIndex, type StorySource } from "./passage-index.js";
import { PassageState } from "./passage-state.js";
import { initialProgress, type PlayResult, playPassages } from "./play.js";
import { type PassageEntry, StoryProgress } from "./progress.js";
import { storyProof } from "./proof/proof.js";

/** Enough for the several questions that one request, or one step of a search, asks of a page. */
const MAX_CACHED_PAGES = 16;

const MOVED = msg("news.passageGone");
const REWRITTEN = msg("news.passageRewritten");

/** A Twine story: a game whose States are passages. */
export class Story implements IGame<StoryProgress> {
  declare readonly id: string;
  declare readonly title: string;
  readonly undo = true;
  readonly passages: PassageIndex;
  readonly states: ReadonlyMap<string, PassageState>;
  readonly #results = new LRUCache<StoryProgress, PlayResult>({ max: MAX_CACHED_PAGES });
  #guide: Guide<StoryProgress> | undefined;

  constructor(options: GameInfo & StorySource) {
    Object.assign(this, gameInfoOf({ ...options, theme: "story" }));
    this.passages = new PassageIndex(options);
    this.states = new Map(options.passages.map((at) => [at.name, new PassageState(at, this)]));
  }

  start(dice: Dice): Step<StoryProgress> {
    return this.playOn(initialProgress(this.passages), dice);
  }

  stateOf({ entry }: StoryProgress): PassageState {
    const state = this.states.get(entry.at);
    if (!state) throw new RangeError(`"${this.title}" has no passage "${entry.at}".`);
    return state;
  }

  restore(saved: unknown, past: RunHistory = EMPTY_HISTORY): Outcome<StoryProgress> {
    const parsed = StoryProgress.safeParse(saved).data;
    if (!parsed) return { refusal: "This is not the progress of a Twine story." };
    const isGone = !this.states.has(parsed.entry.at);
    const progress = this.#withoutLostPassages(parsed, past);
    const played = this.#remember(playPassages(this.passages, progress, new SeededDice(0)));
    const hasLostMoves = !played.left && played.page.played < progress.deeds.length;
    return {
      progress: played.progress,
      events: isGone || played.left ? played.events : [],
      ...announce(...(isGone ? [MOVED] : hasLostMoves ? [REWRITTEN] : [])),
    };
  }

  proof(): Proof<StoryProgress> {
    return storyProof(this);
  }

  get guide(): Guide<StoryProgress> {
    const { graph: ways } = this.passages;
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

  playOn(from: StoryProgress, dice: Dice): Step<StoryProgress> {
    const { progress, events } = this.#remember(playPassages(this.passages, from, dice));
    return { progress, events };
  }

  pageOf(progress: StoryProgress): StoryPage {
    return this.replay(progress).page;
  }

  /** A saved progress holds every roll of its page, so these dice are never thrown. */
  replay(progress: StoryProgress): PlayResult {
    const known = this.#results.get(progress);
    if (known) return known;
    return this.#remember(playPassages(this.passages, progress, new SeededDice(0)), progress);
  }

  #remember(result: PlayResult, progress = result.progress): PlayResult {
    this.#results.set(progress, result);
    return result;
  }

  /** An edit may have removed the seeker's passage, or one that an undo or a load would lead to. */
  #withoutLostPassages({ entry, deeds, past, slots }: StoryProgress, { visited }: RunHistory) {
    const exists = (name: string) => this.states.has(name);
    const kept = (entry: PassageEntry, retreats: readonly string[] = []): PassageEntry => {
      if (exists(entry.at)) return entry;
      const at = retreats.findLast(exists) ?? this.passages.start.name;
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
