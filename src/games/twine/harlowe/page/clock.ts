import type { Frame } from "../run/frame.js";
import { StoryError } from "../story-error.js";
import { compact } from "./compact.js";
import { Interruption } from "./interruption.js";
import { CONTINUE } from "./offers.js";
import type { Page } from "./page.js";
import { type Box, boxFor, eachPart, type Origin } from "./parts.js";

/** For all timers together, after one move. */
const MOST_FUEL = 500_000;

/** A timer with nothing in it that could end it is most likely a stopwatch, and is soon given up. */
const MAY_END = /\((stop|go-?to|redirect|display|replace):/i;
const MOST_TICKS = { mayEnd: 5000, endless: 300 };
const TICKS_BETWEEN_COMPACTING = 10;

/** A timer that is only watching the time looks ever less often, but at least this many ms on. */
const SHORTEST_WATCH = 250;
const LONGEST_WATCH = 3_600_000;

export interface Timer {
  readonly frame: Frame;
  readonly origin: Origin;
  /** In ms. */
  readonly delay: number;
  /** It waits for something to become true, and not for time to pass. */
  readonly watches: boolean;
  tick(): void;
  due: number;
  /** One that rests has nothing to do until the seeker moves. One that is held is a button. */
  state: "running" | "resting" | "held" | "stopped";
  /** The point on the trail just after its first tick since the seeker moved. */
  begun?: number | undefined;
  ticks?: number;
}

const GAP = { kind: "text", text: " " } as const;

const isRunning = ({ state }: Timer) => state === "running";

/**
 * A page without scripts cannot wait, so after each move time runs on until nothing more happens.
 * A tick that would leave the passage or take a link away is taken back, and becomes a button.
 */
export class Clock {
  now = 0;
  timers: readonly Timer[] = [];
  /** The timer whose hook is running. */
  ticking: Timer | undefined;
  #pressed: Timer | undefined;
  #wasRead = false;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Whether a timer is running that must not take the seeker anywhere unasked. */
  get isOnTrial(): boolean {
    const timer = this.ticking;
    return timer !== undefined && timer !== this.#pressed && (!timer.watches || this.#wasRead);
  }

  /** Outside a timer no time has passed, so that nobody loses by reading slowly. */
  read(): number {
    this.#wasRead = true;
    return this.ticking ? this.now : 0;
  }

  add(timer: Omit<Timer, "due" | "state">): Timer {
    const added: Timer = { ...timer, due: this.now + timer.delay, state: "running" };
    this.#page.trail.set<Clock, "timers">(this, "timers", [...this.timers, added]);
    this.#page.fuel.spend(this.timers.length / 10);
    return added;
  }

  stop(timer: Timer): void {
    this.#page.trail.set(timer, "state", "stopped");
  }

  runOn(): void {
    if (this.timers.length === 0) return;
    const { fuel, root, passageBox, main, fresh } = this.#page;
    const kept = new Set([passageBox, main, ...fresh]);
    const fuelLimit = fuel.spent + MOST_FUEL;
    const hadChoices = this.#labels().size > 0;
    for (const timer of this.timers) Object.assign(timer, { begun: undefined, ticks: 0 });
    this.#wake();
    for (let timer = this.#next(); timer; timer = this.#next()) {
      const mayEnd = MAY_END.test(timer.origin.content?.source ?? "");
      timer.ticks = (timer.ticks ?? 0) + 1;
      if (timer.ticks % TICKS_BETWEEN_COMPACTING === 0) compact(root, this.#page, kept);
      fuel.refill();
      if (fuel.spent > fuelLimit) this.#giveUp(this.timers.filter(isRunning), false);
      else if (timer.ticks > MOST_TICKS[mayEnd ? "mayEnd" : "endless"])
        this.#giveUp([timer], !mayEnd);
      else this.#try(timer, hadChoices);
    }
    this.#pressed = undefined;
  }

  #next(): Timer | undefined {
    const shown = new Set<Box>();
    let size = this.timers.length;
    eachPart(this.#page.root, (part) => {
      size++;
      if (part.kind === "box") shown.add(part);
    });
    this.#page.fuel.spend(1 + size / 10);
    let next: Timer | undefined;
    for (const timer of this.timers) {
      const isReady = isRunning(timer) && shown.has(timer.frame.box);
      if (isReady && timer.due < (next?.due ?? Infinity)) next = timer;
    }
    return next;
  }

  #try(timer: Timer, hadChoices: boolean): void {
    const { trail } = this.#page;
    const [mark, changes] = [trail.mark, this.#page.changes];
    if (!this.#tick(timer)) {
      // Beside other choices it is a deadline, and the seeker keeps the time that they had.
      this.#rewind(hadChoices ? (timer.begun ?? mark) : mark);
      this.#hold(timer);
      return;
    }
    timer.begun ??= trail.mark;
    const changed = this.#page.changes !== changes;
    if (changed) this.#wake();
    if (timer.state !== "running") return;
    const wait = changed ? timer.delay : Math.max(timer.delay, SHORTEST_WATCH, this.now / 4);
    trail.set(timer, "due", this.now + wait);
    const isWaiting = this.#wasRead && this.now < LONGEST_WATCH;
    if (!changed && !isWaiting) trail.set(timer, "state", "resting");
  }

  /** Says whether the tick may stand. */
  #tick(timer: Timer): boolean {
    this.#page.trail.set<Clock, "now">(this, "now", Math.max(this.now, timer.due));
    this.#wasRead = false;
    this.ticking = timer;
    try {
      const labels = this.#labels();
      timer.frame.attempt(timer.tick);
      return !(this.isOnTrial && this.#hasLost(labels));
    } catch (thrown) {
      if (this.isOnTrial && thrown instanceof Interruption) return false;
      throw thrown;
    } finally {
      this.ticking = undefined;
    }
  }

  #hold(timer: Timer): void {
    const { trail } = this.#page;
    const { box } = timer.frame;
    const button = boxFor(box, { children: [{ kind: "text", text: CONTINUE }] });
    button.action = {
      origin: timer.origin,
      run: () => {
        button.hidden = true;
        timer.state = "running";
        this.#pressed = timer;
      },
    };
    trail.set(timer, "state", "held");
    trail.set(box, "children", [...box.children, GAP, button, GAP]);
  }

  /** What a stopwatch counted in all those ticks is taken back, for the seeker spent none of it. */
  #giveUp(timers: readonly Timer[], rewinds: boolean): void {
    const error = new StoryError(
      "This timer goes on too long, and is cut short. End it with (stop:).",
      true,
    );
    for (const timer of timers) {
      if (rewinds && timer.begun !== undefined) this.#rewind(timer.begun);
      timer.state = "stopped";
      this.#page.note(error, timer.frame.spot);
    }
  }

  #rewind(mark: number): void {
    this.#page.trail.rewind(mark);
    for (const timer of this.timers) if ((timer.begun ?? 0) > mark) timer.begun = undefined;
  }

  #wake(): void {
    for (const timer of this.timers) {
      if (timer.state === "resting") this.#page.trail.set(timer, "state", "running");
    }
  }

  #labels(): Set<string> {
    return new Set(this.#page.survey().choices.map(({ label }) => label));
  }

  #hasLost(labels: ReadonlySet<string>): boolean {
    const left = this.#labels();
    return [...labels].some((label) => !left.has(label));
  }
}
