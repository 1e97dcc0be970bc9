import type { Body, Spot } from "../../markup/piece.js";
import type { Page } from "../page/page.js";
import { type Box, boxFor, type Part, textOf } from "../page/parts.js";
import type { Timer } from "../page/timer.js";
import { fail, StoryError } from "../story-error.js";
import type { Call, Expression } from "../syntax/expression.js";
import type { Caller, Lambda } from "../values/caller.js";
import { type Changer, is, type Source, type Value } from "../values/value.js";
import { evaluate } from "./evaluate.js";
import { lambdaOf } from "./lambda.js";
import { type Plan, planOf } from "./plan.js";
import { print, printVerbatim } from "./print.js";
import { render } from "./render.js";
import { Scope } from "./scope.js";

/**
 * A level takes about 1.2 KB of the call stack, and a hook takes two. This leaves room to parse the
 * deepest string that could be printed there.
 */
const DEEPEST = 420;
const LEVELS_PER_HOOK = 2;

const PIECES_PER_UNIT = 20;

const OVERWORK = new StoryError(
  "This takes too much work, so it was stopped. Look for a loop that is too long or never ends.",
);

/** One run of a hook or a passage: where its output goes, and what its macros can see. */
export class Frame implements Caller {
  readonly page: Page;
  readonly scope: Scope;
  box: Box;
  collapsing = false;
  spot: Spot | undefined;
  /** What `(else:)` looks at. */
  lastShown: boolean | undefined;
  /** It outlasts the macro that set it, so an `(else-if:)` can go on with what an `(if:)` compared. */
  it: Value | undefined;
  position: number | undefined;
  /** The macro that is being called. */
  call: Call | undefined;
  /** The timer that `(stop:)` would stop. */
  timer: Timer | undefined;
  /** Whose `visits` is meant, where a storylet asks. */
  subject: string | undefined;
  /** How many passages and printed strings it lies within. */
  quotations = 0;
  /** The custom macro whose code this is. A link that the code makes can outlast it. */
  macro: { isRunning: boolean } | undefined;

  private constructor(page: Page, box: Box, scope: Scope) {
    this.page = page;
    this.box = box;
    this.scope = scope;
  }

  static opening(page: Page): Frame {
    return new Frame(page, page.passageBox, new Scope());
  }

  /** A frame for a hook inside this one. */
  within(box: Box, scope = new Scope(this.scope)): Frame {
    const frame = new Frame(this.page, box, scope);
    frame.collapsing = this.collapsing;
    frame.spot = this.spot;
    frame.it = this.it;
    frame.timer = this.timer;
    frame.subject = this.subject;
    frame.quotations = this.quotations;
    frame.macro = this.macro;
    return frame;
  }

  add(part: Part): void {
    this.spend(part.kind === "text" ? 1 + part.text.length / 10 : 1);
    this.box.children.push(part);
  }

  addBox(traits?: Partial<Box>): Box {
    const box = boxFor(this.box, traits);
    this.add(box);
    return box;
  }

  /** Sends output to another box for a while. */
  inside(box: Box, act: () => void, collapsing = this.collapsing): void {
    const outer = { box: this.box, collapsing: this.collapsing };
    Object.assign(this, { box, collapsing });
    try {
      act();
    } finally {
      Object.assign(this, outer);
    }
  }

  /** Guards the call stack against a story that calls itself. */
  deeper<T>(act: () => T, levels = 1): T {
    if (this.page.nesting >= DEEPEST) fail("Macros are nested too deeply here. Is there a loop?");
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
      this.#show(thrown);
    }
  }

  showOverwork(): void {
    this.#show(OVERWORK);
  }

  #show(error: StoryError): void {
    if (!this.page.note(error, this.spot)) return;
    const children: Part[] = [{ kind: "text", text: error.message, fixed: true }];
    const fault = { ...boxFor(undefined), looks: ["fault"] as const, children };
    this.page.trail.set(this.box, "children", [...this.box.children, fault]);
  }

  render(body: Body): void {
    this.skim(body);
    this.deeper(() => render(body, this), LEVELS_PER_HOOK);
  }

  /** Pays for the pieces that are looked at and passed over, such as the space before a hook. */
  skim(body: Body): void {
    this.spend(Math.floor(body.length / PIECES_PER_UNIT));
  }

  print(value: Value, box = this.addBox()): void {
    // A control may be the first to set the temporary variable that it fills.
    const frame = this.within(box, is(value, "command") ? this.scope : undefined);
    this.deeper(() => print(value, frame));
  }

  printVerbatim(text: string): void {
    printVerbatim(text, this);
  }

  /** Runs a value as markup, away from the page. */
  aside(value: Value): Box {
    const box = boxFor(this.box);
    this.print(value, box);
    return box;
  }

  wordsOf(markup: string): string {
    return textOf(this.aside(markup));
  }

  evaluate(expression: Expression): Value {
    return evaluate(expression, this);
  }

  plan(changer: Changer | undefined): Plan {
    return planOf(changer, this);
  }

  spend(units: number): void {
    this.page.fuel.spend(units);
  }

  pick(sides: number): number {
    return this.page.tape.pick(sides, () => this.page.library.flow.isIdle(this.call));
  }

  lambda(value: Source): Lambda {
    return lambdaOf(value, this);
  }
}
