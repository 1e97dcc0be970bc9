import type { Dice } from "../../../../engine/dice.js";
import { ANSWER } from "../../../../engine/state.js";
import type { MarkupBody, MarkupPiece, PassageLocation } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import type { InPageMove, PassageEntry, SaveSlot, StoryProgress } from "../progress.js";
import { Frame } from "../run/frame.js";
import { renderMarkup } from "../run/render.js";
import { StoryVariables } from "../run/variables.js";
import { fail, type StoryError } from "../story-error.js";
import { UndoLog, VirtualClock } from "./clock.js";
import {
  type Departure,
  type DialogReply,
  dialogButtonsOf,
  PassageInterruption,
  type StoryDialog,
} from "./interruption.js";
import { findOffers, NO_OFFERS, type PageOffers } from "./offers.js";
import { createBox, forEachPart, type PageBox } from "./parts.js";
import { applyEnchantments, type Enchantment, type EnchantmentEffect } from "./targets.js";
import { BUDGET_EXCEEDED, WorkBudget } from "./work-budget.js";

const MAX_FAULTS = 50;

export interface PageFault {
  readonly error: StoryError;
  readonly spot: PassageLocation | undefined;
}

/** One passage as it stands after a seeker's deeds. Nothing changes it once it is made. */
export class StoryPage {
  readonly library: PassageIndex;
  readonly passage: Passage;
  readonly progress: StoryProgress;
  readonly fuel = new WorkBudget();
  readonly trail = new UndoLog();
  readonly clock = new VirtualClock(this);
  readonly tape: RollLog;
  readonly variables: StoryVariables;

  readonly root = createBox(undefined);
  readonly passageBox = createBox(this.root);
  readonly sidebar = createBox(this.root, { tag: "div", looks: ["boxed"] });
  /** The passage's own text, between its headers and its footers. */
  readonly main = createBox(this.passageBox);

  enchantments: readonly Enchantment[] = [];
  slots: readonly SaveSlot[];
  /** The earlier turns that the story's own links can still go back to. */
  past: readonly PassageEntry[];
  faults: readonly PageFault[] = [];
  /** The missing passages that links have named. */
  readonly brokenLinks = new Map<string, PassageLocation | undefined>();
  /** How many times a variable has been given a new value. */
  changes = 0;
  /** How deeply macros and markup are running within each other. */
  nesting = 0;
  /** How many of the deeds it has played. One that is not on offer stops it. */
  played = 0;
  /** The boxes that the last deed filled, in order. */
  fresh: PageBox[] = [];

  offers: PageOffers = NO_OFFERS;
  spells: ReadonlyMap<PageBox, EnchantmentEffect> = new Map();
  dialog: StoryDialog | undefined;
  departure: Departure | undefined;

  constructor(library: PassageIndex, progress: StoryProgress, dice: Dice) {
    this.library = library;
    this.passage = library.find(progress.entry.at) ?? library.start;
    this.progress = progress;
    this.slots = progress.slots;
    this.past = progress.past;
    this.tape = new RollLog(progress.entry.rolls, dice);
    this.variables = new StoryVariables(progress.entry, this.trail);
    this.fuel.owe(10 + Object.keys(progress.entry.variables).length / 2);
    this.root.children = [this.passageBox, this.sidebar];
    try {
      const frame = Frame.opening(this);
      this.#move(frame, () => open(frame));
      for (let goesOn = true; goesOn; ) goesOn = this.#playNext(frame);
    } catch (thrown) {
      if (!(thrown instanceof PassageInterruption)) throw thrown;
      this.offers = NO_OFFERS;
      if (thrown.cause.kind === "dialog") this.dialog = thrown.cause;
      else this.departure = thrown.cause;
    }
  }

  /** Gives the seeker's reply, or stops the passage here until they have made one. */
  ask(dialog: StoryDialog): DialogReply {
    const deed = this.clock.isOnTrial ? undefined : this.#nextDeed;
    const button = dialogButtonsOf(dialog).findIndex(({ id }) => id === deed?.move);
    if (!deed || button < 0) throw new PassageInterruption(dialog);
    this.played++;
    return { button, text: deed.fields?.[ANSWER] };
  }

  enchant(enchantment: Enchantment): void {
    this.fuel.spend(this.enchantments.length / 10);
    this.trail.set<StoryPage, "enchantments">(this, "enchantments", [
      ...this.enchantments,
      enchantment,
    ]);
  }

  /** Says whether there is still room to tell of it. */
  note(error: StoryError, spot: PassageLocation | undefined): boolean {
    if (this.faults.length >= MAX_FAULTS) return false;
    this.faults = [...this.faults, { error, spot }];
    return true;
  }

  /** What is on offer as the page stands. It is finished however large the page is. */
  survey(): PageOffers {
    this.fuel.owe(this.#costOfSurvey());
    return this.#findOffers();
  }

  /** For the story's own macros, which could ask without end and so must pay first. */
  countExits(): number {
    this.fuel.spend(this.#costOfSurvey());
    return this.#findOffers().choices.length;
  }

  #costOfSurvey(): number {
    let size = 0;
    forEachPart(this.root, (part) => {
      size += part.kind === "text" ? 1 + part.text.length / 1000 : 1;
    });
    return size / 4;
  }

  #findOffers(): PageOffers {
    this.spells = applyEnchantments(this);
    return findOffers(this.root, this.passageBox, this.spells);
  }

  get #nextDeed(): InPageMove | undefined {
    return this.progress.deeds[this.played];
  }

  #playNext(frame: Frame): boolean {
    const deed = this.#nextDeed;
    const { choices, controls } = this.offers;
    const choice = choices.find(({ id }) => id === deed?.move);
    if (!deed || !choice) return false;
    this.played++;
    this.fresh = [];
    this.#move(frame, () => {
      for (const [name, value] of Object.entries(deed.fields ?? {})) {
        frame.attempt(() => controls.get(name)?.enter(value));
      }
      choice.action.run();
    });
    return true;
  }

  #move(frame: Frame, act: () => void): void {
    const settle = () => {
      forEachPart(this.root, (part) => part.kind === "box" && part.follow?.());
      this.offers = this.survey();
      for (const control of this.offers.controls.values()) {
        control.value = control.follow() ?? control.value;
      }
    };
    this.offers = NO_OFFERS;
    for (const stage of [act, () => this.clock.runOn(), settle]) {
      this.fuel.refill();
      try {
        frame.attempt(stage);
      } catch (thrown) {
        if (thrown !== BUDGET_EXCEEDED) throw thrown;
        frame.showOverwork();
      }
    }
    // Where the enchantments were too much work, the plain links are still there to be used.
    if (this.offers === NO_OFFERS) this.offers = findOffers(this.root, this.passageBox, new Map());
  }
}

/** Runs a passage with all that stands above and below it. */
export function open(frame: Frame): void {
  const { library, progress, passage, passageBox, main } = frame.page;
  const startups = progress.entry.first ? library.withRole("startup") : [];
  const above = [...startups, ...library.withRole("header")];
  const bodies = [...above, passage, ...library.withRole("footer")].map(({ body }) => body);
  const renderMain = (body: MarkupBody) => {
    passageBox.children.push(main);
    frame.inside(main, () => renderMarkup(body, frame));
  };

  for (const [index, body] of bodies.entries()) {
    if (index < above.length && body.some(isEndless)) {
      renderMain(continued(body, bodies.slice(index + 1).flat()));
      return;
    }
    if (index === above.length) renderMain(body);
    else renderMarkup(body, frame);
  }
}

function isEndless(piece: MarkupPiece): piece is MarkupPiece & { kind: "hook" | "collapsed" } {
  return "endless" in piece;
}

/** A hook that a header leaves unclosed takes in the rest of the page. */
function continued(body: MarkupBody, rest: MarkupBody): MarkupBody {
  if (!body.some(isEndless)) return [...body, ...rest];
  return body.map((piece) =>
    isEndless(piece) ? { ...piece, children: continued(piece.children, rest) } : piece,
  );
}

const MOST_ROLLS = 5000;

/** Rolls each die once and keeps how it fell, so that making the page again rerolls nothing. */
export class RollLog {
  readonly rolls: number[] = [];
  readonly #recorded: readonly number[];
  readonly #dice: Dice;

  constructor(recorded: readonly number[], dice: Dice) {
    this.#recorded = recorded;
    this.#dice = dice;
  }

  /** `isIdle` says whether the roll changes only what is shown. It is asked only in a search. */
  pick(sides: number, isIdle: () => boolean): number {
    if (sides <= 1) return 0;
    if (this.rolls.length >= MOST_ROLLS) {
      fail(`A passage may use chance ${MOST_ROLLS} times, and this one asks for more.`);
    }
    if (!Number.isSafeInteger(sides)) fail("That is too wide a range to pick from.");
    const roll = this.#recorded[this.rolls.length] ?? this.#roll(sides, isIdle);
    this.rolls.push(roll % sides);
    return roll % sides;
  }

  #roll(sides: number, isIdle: () => boolean): number {
    return this.#dice.exhaustive && isIdle() ? 0 : this.#dice.pick(sides);
  }
}
