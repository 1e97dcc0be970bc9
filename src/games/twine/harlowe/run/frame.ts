import type { MarkupBody, PassageLocation } from "../../markup/piece.js";
import { applyChanger } from "../macros/registry.js";
import type { StoryTimer } from "../page/clock.js";
import type { StoryPage } from "../page/page.js";
import { boxTextOf, createBox, type PageBox, type PagePart } from "../page/parts.js";
import { fail, StoryError } from "../story-error.js";
import type { CallExpression, Expression } from "../syntax/ast.js";
import type { CallableLambda, Runtime } from "../values/runtime.js";
import { type Changer, type CodeValue, hasType, type Value } from "../values/value.js";
import type { HookPlan } from "./attach.js";
import { compileLambda } from "./callables.js";
import { evaluateExpression } from "./evaluate.js";
import { printValue, printVerbatim, runMarkup } from "./render.js";
import { VariableScope } from "./variables.js";

/**
 * A level takes about 1.2 KB of the call stack, and a hook takes two. This leaves room to parse the
 * deepest string that could be printed there.
 */
const MAX_NESTING = 420;
const LEVELS_PER_HOOK = 2;

const PIECES_PER_UNIT = 20;

const OVERWORK = new StoryError(
  "This takes too much work, so it was stopped. Look for a loop that is too long or never ends.",
);

/** One run of a hook or a passage: where its output goes, and what its macros can see. */
export class Frame implements Runtime {
  readonly page: StoryPage;
  readonly scope: VariableScope;
  box: PageBox;
  collapsing = false;
  spot: PassageLocation | undefined;
  /** Whether the last conditional hook was shown, for `(else:)`. */
  lastShown: boolean | undefined;
  /** The keyword `it`. It outlasts its macro, so `(else-if:)` can use what an `(if:)` compared. */
  it: Value | undefined;
  position: number | undefined;
  /** The macro that is being called. */
  call: CallExpression | undefined;
  /** The timer that `(stop:)` would stop. */
  timer: StoryTimer | undefined;
  /** Whose `visits` is meant, where a storylet asks. */
  subject: string | undefined;
  /** How many passages and printed strings it lies within. */
  markupDepth = 0;
  /** The custom macro whose code this is. A link that the code makes can outlast it. */
  macro: { isRunning: boolean } | undefined;
  /** The click that it ran in. */
  readonly #click: number;

  private constructor(page: StoryPage, box: PageBox, scope: VariableScope) {
    this.page = page;
    this.box = box;
    this.scope = scope;
    this.#click = page.clicks;
  }

  static opening(page: StoryPage): Frame {
    return new Frame(page, page.passageBox, new VariableScope());
  }

  /**
   * A frame for a hook inside this one. A later click starts its nesting afresh, or a link that
   * displays its own passage again would go one level deeper each time.
   */
  within(box: PageBox, scope?: VariableScope): Frame {
    const isLater = this.#click !== this.page.clicks;
    const inner = scope ?? new VariableScope(isLater ? this.scope.flattened() : this.scope);
    const frame = new Frame(this.page, box, inner);
    frame.collapsing = this.collapsing;
    frame.spot = this.spot;
    frame.it = this.it;
    frame.timer = this.timer;
    frame.subject = this.subject;
    frame.markupDepth = isLater ? 0 : this.markupDepth;
    frame.macro = this.macro;
    return frame;
  }

  add(part: PagePart): void {
    this.spend(part.kind === "text" ? 1 + part.text.length / 10 : 1);
    this.box.children.push(part);
  }

  addBox(traits?: Partial<PageBox>): PageBox {
    const box = createBox(this.box, traits);
    this.add(box);
    return box;
  }

  /** Sends output to another box for a while. */
  inside(box: PageBox, act: () => void, collapsing = this.collapsing): void {
    const outer = { box: this.box, collapsing: this.collapsing };
    Object.assign(this, { box, collapsing });
    try {
      act();
    } finally {
      Object.assign(this, outer);
    }
  }

  /** Runs `act` a level deeper. This guards the call stack against a story that calls itself. */
  descend<T>(act: () => T, levels = 1): T {
    if (this.page.nesting >= MAX_NESTING)
      fail("Macros are nested too deeply here. Is there a loop?");
    this.page.nesting += levels;
    try {
      return act();
    } finally {
      this.page.nesting -= levels;
    }
  }

  /** Shows an author's error where it arose, and goes on. */
  attempt(act: () => void): void {
    try {
      act();
    } catch (thrown) {
      if (!(thrown instanceof StoryError)) throw thrown;
      this.#showError(thrown);
    }
  }

  showOverwork(): void {
    this.#showError(OVERWORK);
  }

  #showError(error: StoryError): void {
    if (!this.page.addFault(error, this.spot)) return;
    const children: PagePart[] = [{ kind: "text", text: error.message, fixed: true }];
    const fault = { ...createBox(undefined), looks: ["fault"] as const, children };
    this.page.undoLog.set(this.box, "children", [...this.box.children, fault]);
  }

  render(body: MarkupBody): void {
    this.payForSkipping(body);
    this.descend(() => runMarkup(body, this), LEVELS_PER_HOOK);
  }

  /** Pays for the pieces that are looked at and passed over, such as the space before a hook. */
  payForSkipping(body: MarkupBody): void {
    this.spend(Math.floor(body.length / PIECES_PER_UNIT));
  }

  print(value: Value, box = this.addBox()): void {
    // A control may be the first to set the temporary variable that it fills.
    const frame = this.within(box, hasType(value, "command") ? this.scope : undefined);
    this.descend(() => printValue(value, frame));
  }

  printVerbatim(text: string): void {
    printVerbatim(text, this);
  }

  /** Runs a value as markup, away from the page. */
  printOffPage(value: Value): PageBox {
    const box = createBox(this.box);
    this.print(value, box);
    return box;
  }

  wordsOf(markup: string): string {
    return boxTextOf(this.printOffPage(markup));
  }

  evaluate(expression: Expression): Value {
    return evaluateExpression(expression, this);
  }

  plan(changer: Changer | undefined): HookPlan {
    const plan: HookPlan = {
      shown: true,
      looks: [],
      loops: new Map(),
      revisions: [],
      additions: [],
      gates: [],
    };
    if (changer) applyChanger(changer, plan, this);
    return plan;
  }

  spend(units: number): void {
    this.page.budget.spend(units);
  }

  pick(sides: number, isRolledByMacro = false): number {
    const isIrrelevant = () => this.page.passages.flow.isIrrelevantRoll(this.call);
    return this.page.rollLog.pick(sides, isIrrelevant, isRolledByMacro ? this : undefined);
  }

  lambda(value: CodeValue): CallableLambda {
    return compileLambda(value, this);
  }
}
