import type { Dice } from "../../../../engine/dice.js";
import { ANSWER } from "../../../../engine/state.js";
import type { MarkupBody, MarkupPiece, PassageLocation } from "../../markup/piece.js";
import type { Passage } from "../../story-text.js";
import { type InPageMove, unpackMoves } from "../in-page-moves.js";
import type { PassageIndex } from "../passage-index.js";
import type { PassageEntry, StoryProgress, StorySlot } from "../progress.js";
import { Frame } from "../run/frame.js";
import { runMarkup } from "../run/render.js";
import { StoryVariables } from "../run/variables.js";
import type { StoryError } from "../story-error.js";
import { cleanUpPage } from "./cleanup.js";
import { VirtualClock } from "./clock.js";
import type { Departure, DialogReply, StoryDialog } from "./interruption.js";
import { dialogButtonsOf, Interruption } from "./interruption.js";
import { findOffers, NO_PAGE_OFFERS, type PageOffers } from "./offers.js";
import { createBox, forEachPart, type PageBox } from "./parts.js";
import { RollLog } from "./roll-log.js";
import type { Enchantment, EnchantmentEffect, PageEnchantment } from "./targets.js";
import { applyEnchantments, covers } from "./targets.js";
import { UndoLog } from "./undo-log.js";
import { BUDGET_EXCEEDED, WorkBudget } from "./work-limits.js";

const MAX_FAULTS = 50;

const CLICKS_BETWEEN_CLEANUPS = 10;

export interface PageFault {
  readonly error: StoryError;
  readonly spot: PassageLocation | undefined;
}

/** One passage as it stands after a seeker's moves in it. Only `moveTo` changes it once it is made. */
export class StoryPage {
  readonly passages: PassageIndex;
  readonly passage: Passage;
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

  readonly #frame: Frame;

  progress: StoryProgress;
  /** The in-page moves that it has played. While it is playing, those to come too. */
  moves: readonly InPageMove[];
  /** Goes up whenever the page is given another progress. */
  revision = 0;
  enchantments: readonly PageEnchantment[] = [];
  slots: readonly StorySlot[];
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
  /** How many of those were clicks, and not replies to dialogs. */
  clicks = 0;
  /** The boxes that the last move filled, in order. */
  fresh: PageBox[] = [];

  offers: PageOffers = NO_PAGE_OFFERS;
  effects: ReadonlyMap<PageBox, EnchantmentEffect> = new Map();
  dialog: StoryDialog | undefined;
  departure: Departure | undefined;
  #partCount = 0;

  constructor(passages: PassageIndex, progress: StoryProgress, dice: Dice) {
    this.passages = passages;
    this.passage = passages.find(progress.entry.at) ?? passages.start;
    this.progress = progress;
    this.moves = unpackMoves(progress.deeds);
    this.slots = progress.slots;
    this.past = progress.past;
    this.rollLog = new RollLog(progress.entry, dice);
    this.variables = new StoryVariables(progress.entry, this.undoLog);
    this.budget.spendAlways(10 + Object.keys(progress.entry.variables).length / 2);
    this.root.children = [this.passageBox, this.sidebar];
    this.#frame = Frame.opening(this);
    this.#playMoves(() => this.#runMove(() => runPassage(this.#frame)));
  }

  /** About how many parts it holds in memory. */
  get size(): number {
    return this.#partCount + this.enchantments.length + this.undoLog.mark;
  }

  /** A dialog stops the passage part-way, and only a click can be taken back and played again. */
  canMoveTo({ deeds }: StoryProgress): boolean {
    return this.clicks > 0 || (!this.dialog && unpackMoves(deeds).length >= this.played);
  }

  /**
   * Becomes the page that the constructor would make of `progress`, without playing it all again.
   * That must be a progress of this same visit, with the same moves before the latest click.
   */
  moveTo(progress: StoryProgress, dice: Dice): void {
    this.revision++;
    this.progress = progress;
    this.moves = unpackMoves(progress.deeds);
    this.rollLog.resume(progress.entry, dice);
    if (this.dialog || this.moves.length < this.played) this.undoLog.rewind(0);
    this.#playMoves();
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
    const added = { ...enchantment, targetKey: JSON.stringify(enchantment.target) };
    if (this.enchantments.some((older) => covers(older, added))) return;
    this.undoLog.set<StoryPage, "enchantments">(this, "enchantments", [
      ...this.enchantments,
      added,
    ]);
  }

  /** Records an error. Returns false if the page has too many already. */
  addFault(error: StoryError, spot: PassageLocation | undefined): boolean {
    if (this.faults.length >= MAX_FAULTS) return false;
    this.faults = [...this.faults, { error, spot }];
    return true;
  }

  /** Finds what is on offer as the page stands. A page's size alone never stops it. */
  collectOffers(): PageOffers {
    this.budget.spendAlways(this.#costOfCollecting());
    return this.#findOffers();
  }

  /** Counts the links for `exits` and `(more:)`. A story could loop on it, so it pays first. */
  countExits(): number {
    this.budget.spend(this.#costOfCollecting());
    return this.#findOffers().choices.length;
  }

  #costOfCollecting(): number {
    let size = 0;
    forEachPart(this.root, (part) => {
      size += part.kind === "text" ? 1 + part.text.length / 1000 : 1;
    });
    this.#partCount = size;
    return size / 4;
  }

  #findOffers(): PageOffers {
    this.effects = applyEnchantments(this);
    return findOffers(this.root, this.passageBox, this.effects);
  }

  get #nextMove(): InPageMove | undefined {
    return this.moves[this.played];
  }

  #playMoves(opening?: () => void): void {
    try {
      opening?.();
      while (this.#playNext());
    } catch (thrown) {
      if (!(thrown instanceof Interruption)) throw thrown;
      this.offers = NO_PAGE_OFFERS;
      if (thrown.cause.kind === "dialog") this.dialog = thrown.cause;
      else this.departure = thrown.cause;
    }
    this.moves = this.moves.slice(0, this.played);
  }

  #playNext(): boolean {
    const made = this.#nextMove;
    const { choices, controls } = this.offers;
    const choice = choices.find(({ id }) => id === made?.move);
    if (!made || !choice) return false;
    this.#beginClick();
    this.#runMove(() => {
      for (const [name, value] of Object.entries(made.fields ?? {})) {
        this.#frame.attempt(() => controls.get(name)?.enter(value));
      }
      choice.action.run();
    });
    return true;
  }

  /** Forgets how to take back earlier clicks, and notes what this one changes without the log. */
  #beginClick(): void {
    const { undoLog, brokenLinks } = this;
    undoLog.clear();
    undoLog.keep<StoryPage>(this, "played", "clicks", "fresh", "faults");
    undoLog.keep<StoryPage>(this, "offers", "effects", "dialog");
    undoLog.keep(this.budget, "spent");
    const broken = [...brokenLinks];
    undoLog.add(() => {
      brokenLinks.clear();
      for (const [to, spot] of broken) brokenLinks.set(to, spot);
    });
    this.rollLog.beginClick(undoLog);
    this.clock.beginClick();
    this.played++;
    this.clicks++;
    this.fresh = [];
  }

  /** Runs the opening or a click, then the timers, and then finds what is on offer. */
  #runMove(act: () => void): void {
    const frame = this.#frame;
    const settle = () => {
      if (this.clicks > 0 && this.clicks % CLICKS_BETWEEN_CLEANUPS === 0) cleanUpPage(this);
      forEachPart(this.root, (part) => part.kind === "box" && part.follow?.());
      this.offers = this.collectOffers();
      for (const control of this.offers.controls.values()) {
        this.undoLog.set(control, "value", control.follow() ?? control.value);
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
      renderMain(extendUnclosed(body, bodies.slice(index + 1).flat()));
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
function extendUnclosed(body: MarkupBody, rest: MarkupBody): MarkupBody {
  if (!body.some(isUnclosed)) return [...body, ...rest];
  return body.map((piece) =>
    isUnclosed(piece) ? { ...piece, children: extendUnclosed(piece.children, rest) } : piece,
  );
}
