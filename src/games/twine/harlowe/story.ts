import { type Dice, SeededDice } from "../../../engine/dice.js";
import type { Guide } from "../../../engine/guide.js";
import type { Proof } from "../../../engine/proof.js";
import type { GameInfo, IGame, Outcome, RunHistory, Step } from "../../../engine/state.js";
import { announce, EMPTY_HISTORY, gameInfoOf, refuse } from "../../../engine/state.js";
import { msg } from "../../../text/message.js";
import { type InPageMove, packMoves, unpackMoves } from "./in-page-moves.js";
import type { StoryPage } from "./page/page.js";
import { isPageFull } from "./page/work-limits.js";
import { PageCache } from "./page-cache.js";
import { PassageIndex, type StorySource } from "./passage-index.js";
import { PassageState } from "./passage-state.js";
import { initialProgress, type PlayResult, playPassages } from "./play.js";
import { type PassageEntry, StoryProgress } from "./progress.js";
import { storyProof } from "./proof/proof.js";

const TOO_MANY = refuse(msg("story.tooManyClicks"));
const MOVED = msg("news.passageGone");
const REWRITTEN = msg("news.passageRewritten");

/** A Twine story: a game whose States are passages. */
export class Story implements IGame<StoryProgress> {
  declare readonly id: string;
  declare readonly title: string;
  readonly undo = true;
  readonly passages: PassageIndex;
  readonly states: ReadonlyMap<string, PassageState>;
  readonly pages = new PageCache();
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
    const waiting = this.pages.findWaiting(progress);
    if (waiting) this.pages.addRecent(waiting);
    const played = waiting ?? this.#play(progress, new SeededDice(0));
    const hasLostMoves = !played.left && played.page.played < unpackMoves(progress.deeds).length;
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
    const { graph } = this.passages;
    this.#guide ??= {
      lessonCount: 0,
      endingCount: [...this.states.values()].filter(
        ({ passage, ending }) => ending && graph.isDestination(passage),
      ).length,
      find: (id) => {
        const state = this.states.get(id);
        return state && { id, title: id, lessons: [], ending: state.ending };
      },
    };
    return this.#guide;
  }

  /** Enters a passage, and follows any jumps from it. */
  playOn(from: StoryProgress, dice: Dice): Step<StoryProgress> {
    const { progress, events } = this.#play(from, dice);
    return { progress, events };
  }

  /** Makes a move within a passage. It runs on the page as that stands, and replays no earlier one. */
  playInPage(from: StoryProgress, move: InPageMove, dice: Dice): Outcome<StoryProgress> {
    const before = this.replay(from);
    const isFull = isPageFull(before.page);
    const deeds = packMoves([...before.page.moves, move]);
    const after = this.#playFrom(before, { ...from, deeds }, dice);
    if (!isFull || after.left) return { progress: after.progress, events: after.events };
    // Only playing a move shows whether it leaves. The seeker stays, so their page is put back.
    this.#playFrom(after, from, new SeededDice(0));
    return TOO_MANY;
  }

  pageOf(progress: StoryProgress): StoryPage {
    return this.replay(progress).page;
  }

  /** Finds or remakes a progress's page. The progress holds every roll, so no dice are thrown. */
  replay(progress: StoryProgress): PlayResult {
    const result =
      this.pages.find(progress) ?? playPassages(this.passages, progress, new SeededDice(0));
    this.pages.addRecent(result, progress);
    return result;
  }

  #playFrom(known: PlayResult, progress: StoryProgress, dice: Dice): PlayResult {
    this.pages.remove(known);
    const { page } = known;
    return this.#play(progress, dice, !known.left && page.canMoveTo(progress) ? page : undefined);
  }

  #play(from: StoryProgress, dice: Dice, cached?: StoryPage): PlayResult {
    const result = playPassages(this.passages, from, dice, cached);
    this.pages.addRecent(result);
    // A search would fill the cache with pages that no seeker is on.
    if (!dice.exhaustive) this.pages.addWaiting(result);
    return result;
  }

  /** An edit may have removed the seeker's passage, or one that an undo or a load would lead to. */
  #withoutLostPassages({ entry, deeds, past, slots }: StoryProgress, { visited }: RunHistory) {
    const exists = (name: string) => this.states.has(name);
    const fit = (entry: PassageEntry, fallbacks: readonly string[] = []): PassageEntry => {
      if (exists(entry.at)) return entry;
      const at = fallbacks.findLast(exists) ?? this.passages.start.name;
      const { seed: _, ...rest } = entry;
      return { ...rest, at, rolls: [] };
    };
    return {
      entry: fit(entry, entry.first ? [] : visited),
      deeds: exists(entry.at) ? deeds : [],
      past: past.filter(({ at }) => exists(at)),
      slots: slots.map((slot) => ({ ...slot, entry: fit(slot.entry) })),
    };
  }
}
