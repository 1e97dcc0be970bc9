import type { Dice } from "../../../../engine/dice.js";
import { ANSWER } from "../../../../engine/state.js";
import type { MarkupBody, MarkupPiece, PassageLocation } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import type { InPageMove, PassageEntry, SaveSlot, StoryProgress } from "../progress.js";
import { Frame } from "../run/frame.js";
import { runMarkup } from "../run/render.js";
import { StoryVariables } from "../run/variables.js";
import { fail, type StoryError } from "../story-error.js";
import { UndoLog, VirtualClock } from "./clock.js";
import type { Departure, DialogReply, StoryDialog } from "./interruption.js";
import { BUDGET_EXCEEDED, dialogButtonsOf, Interruption, WorkBudget } from "./interruption.js";
import { findOffers, NO_PAGE_OFFERS, type PageOffers } from "./offers.js";
import { createBox, forEachPart, type PageBox } from "./parts.js";
import { applyEnchantments, type Enchantment, type EnchantmentEffect } from "./targets.js";

const MAX_FAULTS = 50;

export interface PageFault {
  readonly error: StoryError;
  readonly spot: PassageLocation | undefined;
}

/** One passage as it stands after a seeker's moves in it. Nothing changes it once it is made. */
export class StoryPage {
  readonly passages: PassageIndex;
  readonly passage: Passage;
  readonly progress: StoryProgress;
  readonly budget = new WorkBudget();
  readonly undoLog = new UndoLog();
  readonly clock = new VirtualClock(this);
  readonly rollLog: RollLog;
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
  /** How many of the in-page moves it has played. One that is not on offer stops it. */
  played = 0;
  /** The boxes that the last move filled, in order. */
  fresh: PageBox[] = [];

  offers: PageOffers = NO_PAGE_OFFERS;
  effects: ReadonlyMap<PageBox, EnchantmentEffect> = new Map();
  dialog: StoryDialog | undefined;
  departure: Departure | undefined;

  constructor(passages: PassageIndex, progress: StoryProgress, dice: Dice) {
    this.passages = passages;
    this.passage = passages.find(progress.entry.at) ?? passages.start;
    this.progress = progress;
    this.slots = progress.slots;
    this.past = progress.past;
    this.rollLog = new RollLog(progress.entry.rolls, dice);
    this.variables = new StoryVariables(progress.entry, this.undoLog);
    this.budget.spendAlways(10 + Object.keys(progress.entry.variables).length / 2);
    this.root.children = [this.passageBox, this.sidebar];
    try {
      const frame = Frame.opening(this);
      this.#move(frame, () => runPassage(frame));
      for (let goesOn = true; goesOn; ) goesOn = this.#playNext(frame);
    } catch (thrown) {
      if (!(thrown instanceof Interruption)) throw thrown;
      this.offers = NO_PAGE_OFFERS;
      if (thrown.cause.kind === "dialog") this.dialog = thrown.cause;
      else this.departure = thrown.cause;
    }
  }

  /** Gives the seeker's reply, or stops the passage here until they have made one. */
  ask(dialog: StoryDialog): DialogReply {
    const made = this.clock.isSpeculative ? undefined : this.#nextMove;
    const button = dialogButtonsOf(dialog).findIndex(({ id }) => id === made?.move);
    if (!made || button < 0) throw new Interruption(dialog);
    this.played++;
    return { button, text: made.fields?.[ANSWER] };
  }

  enchant(enchantment: Enchantment): void {
    this.budget.spend(this.enchantments.length / 10);
    const all = [...this.enchantments, enchantment];
    this.undoLog.set<StoryPage, "enchantments">(this, "enchantments", all);
  }

  /** Records an error. Returns false if the page has too many already. */
  addFault(error: StoryError, spot: PassageLocation | undefined): boolean {
    if (this.faults.length >= MAX_FAULTS) return false;
    this.faults = [...this.faults, { error, spot }];
    return true;
  }

  /** What is on offer as the page stands. It is finished however large the page is. */
  collectOffers(): PageOffers {
    this.budget.spendAlways(this.#costOfCollecting());
    return this.#findOffers();
  }

  /** For the story's own macros, which could ask without end and so must pay first. */
  countExits(): number {
    this.budget.spend(this.#costOfCollecting());
    return this.#findOffers().choices.length;
  }

  #costOfCollecting(): number {
    let size = 0;
    forEachPart(this.root, (part) => {
      size += part.kind === "text" ? 1 + part.text.length / 1000 : 1;
    });
    return size / 4;
  }

  #findOffers(): PageOffers {
    this.effects = applyEnchantments(this);
    return findOffers(this.root, this.passageBox, this.effects);
  }

  get #nextMove(): InPageMove | undefined {
    return this.progress.deeds[this.played];
  }

  #playNext(frame: Frame): boolean {
    const made = this.#nextMove;
    const { choices, controls } = this.offers;
    const choice = choices.find(({ id }) => id === made?.move);
    if (!made || !choice) return false;
    this.played++;
    this.fresh = [];
    this.#move(frame, () => {
      for (const [name, value] of Object.entries(made.fields ?? {})) {
        frame.attempt(() => controls.get(name)?.enter(value));
      }
      choice.action.run();
    });
    return true;
  }

  #move(frame: Frame, act: () => void): void {
    const settle = () => {
      forEachPart(this.root, (part) => part.kind === "box" && part.follow?.());
      this.offers = this.collectOffers();
      for (const control of this.offers.controls.values()) {
        control.value = control.follow() ?? control.value;
      }
    };
    this.offers = NO_PAGE_OFFERS;
    for (const stage of [act, () => this.clock.fastForward(), settle]) {
      this.budget.refill();
      try {
        frame.attempt(stage);
      } catch (thrown) {
        if (thrown !== BUDGET_EXCEEDED) throw thrown;
        frame.showOverwork();
      }
    }
    // Where the enchantments were too much work, the plain links are still there to be used.
    if (this.offers === NO_PAGE_OFFERS)
      this.offers = findOffers(this.root, this.passageBox, new Map());
  }
}

/** Runs a passage with all that stands above and below it. */
function runPassage(frame: Frame): void {
  const { passages, progress, passage, passageBox, main } = frame.page;
  const startups = progress.entry.first ? passages.withRole("startup") : [];
  const above = [...startups, ...passages.withRole("header")];
  const bodies = [...above, passage, ...passages.withRole("footer")].map(({ body }) => body);
  const renderMain = (body: MarkupBody) => {
    passageBox.children.push(main);
    frame.inside(main, () => runMarkup(body, frame));
  };

  for (const [index, body] of bodies.entries()) {
    if (index < above.length && body.some(isUnclosed)) {
      renderMain(continued(body, bodies.slice(index + 1).flat()));
      return;
    }
    if (index === above.length) renderMain(body);
    else runMarkup(body, frame);
  }
}

function isUnclosed(piece: MarkupPiece): piece is MarkupPiece & { kind: "hook" | "collapsed" } {
  return "endless" in piece;
}

/** A hook that a header leaves unclosed takes in the rest of the page. */
function continued(body: MarkupBody, rest: MarkupBody): MarkupBody {
  if (!body.some(isUnclosed)) return [...body, ...rest];
  return body.map((piece) =>
    isUnclosed(piece) ? { ...piece, children: continued(piece.children, rest) } : piece,
  );
}

const MAX_ROLLS = 5000;

/** Rolls each die once and keeps how it fell, so that making the page again rerolls nothing. */
export class RollLog {
  readonly rolls: number[] = [];
  readonly #recorded: readonly number[];
  readonly #dice: Dice;

  constructor(recorded: readonly number[], dice: Dice) {
    this.#recorded = recorded;
    this.#dice = dice;
  }

  /** `isIrrelevantRoll` says whether the roll changes only what is shown. It is asked only in a search. */
  pick(sides: number, isIrrelevantRoll: () => boolean): number {
    if (sides <= 1) return 0;
    if (this.rolls.length >= MAX_ROLLS) {
      fail(`A passage may use chance ${MAX_ROLLS} times, and this one asks for more.`);
    }
    if (!Number.isSafeInteger(sides)) fail("That is too wide a range to pick from.");
    const roll = this.#recorded[this.rolls.length] ?? this.#roll(sides, isIrrelevantRoll);
    this.rolls.push(roll % sides);
    return roll % sides;
  }

  #roll(sides: number, isIrrelevantRoll: () => boolean): number {
    return this.#dice.exhaustive && isIrrelevantRoll() ? 0 : this.#dice.pick(sides);
  }
}
