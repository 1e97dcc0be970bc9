import { compact } from "./compact.js";
import { Interruption } from "./interruption.js";
import type { Page } from "./page.js";
import { type Box, eachPart } from "./parts.js";
import { type Setting, Timer } from "./timer.js";

/** For all timers together, after one move. */
const MOST_FUEL = 500_000;

const TICKS_BETWEEN_COMPACTING = 10;

/** A timer that is only watching the time looks ever less often, but at least this many ms on. */
const SHORTEST_WATCH = 250;
const LONGEST_WATCH = 3_600_000;

const isRunning = ({ state }: Timer) => state === "running";

/**
 * A page without scripts cannot wait, so after each move time runs on until nothing more happens.
 * A tick that would leave the passage or take a link away is taken back, and becomes a button.
 */
export class Clock {
  now = 0;
  timers: readonly Timer[] = [];
  /** The timer whose hook is running. */
  #ticking: Timer | undefined;
  #pressed: Timer | undefined;
  #wasRead = false;
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Whether a timer is running that must not take the seeker anywhere unasked. */
  get isOnTrial(): boolean {
    const timer = this.#ticking;
    return (
      timer !== undefined && timer !== this.#pressed && (!timer.setting.watches || this.#wasRead)
    );
  }

  /** Whether a timer will run again after the seeker's next click. */
  get isWaiting(): boolean {
    return this.timers.some(({ state }) => state === "resting");
  }

  /** Outside a timer no time has passed, so that nobody loses by reading slowly. */
  read(): number {
    this.#wasRead = true;
    return this.#ticking ? this.now : 0;
  }

  add(setting: Setting): Timer {
    const timer = new Timer(setting, this.now);
    this.#page.trail.set<Clock, "timers">(this, "timers", [...this.timers, timer]);
    this.#page.fuel.spend(this.timers.length / 10);
    return timer;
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
      if (++timer.ticks % TICKS_BETWEEN_COMPACTING === 0) compact(root, this.#page, kept);
      fuel.refill();
      if (fuel.spent > fuelLimit) for (const one of this.timers.filter(isRunning)) one.cutShort();
      else if (timer.hasOverrun) this.#giveUp(timer);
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
      const isReady = isRunning(timer) && shown.has(timer.setting.frame.box);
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
      timer.hold(() => {
        this.#pressed = timer;
      });
      return;
    }
    timer.begun ??= trail.mark;
    const changed = this.#page.changes !== changes;
    if (changed) this.#wake();
    if (timer.state !== "running") return;
    const { delay } = timer.setting;
    const wait = changed ? delay : Math.max(delay, SHORTEST_WATCH, this.now / 4);
    trail.set(timer, "due", this.now + wait);
    const isWaiting = this.#wasRead && this.now < LONGEST_WATCH;
    if (!changed && !isWaiting) timer.become("resting");
  }

  /** Says whether the tick may stand. */
  #tick(timer: Timer): boolean {
    this.#page.trail.set<Clock, "now">(this, "now", Math.max(this.now, timer.due));
    this.#wasRead = false;
    this.#ticking = timer;
    try {
      const labels = this.#labels();
      timer.setting.frame.attempt(timer.setting.tick);
      return !(this.isOnTrial && this.#hasLost(labels));
    } catch (thrown) {
      if (this.isOnTrial && thrown instanceof Interruption) return false;
      throw thrown;
    } finally {
      this.#ticking = undefined;
    }
  }

  /** What a stopwatch counted in all those ticks is taken back, for the seeker spent none of it. */
  #giveUp(timer: Timer): void {
    if (timer.isStopwatch && timer.begun !== undefined) this.#rewind(timer.begun);
    timer.cutShort();
  }

  #rewind(mark: number): void {
    this.#page.trail.rewind(mark);
    for (const timer of this.timers) if ((timer.begun ?? 0) > mark) timer.begun = undefined;
  }

  #wake(): void {
    for (const timer of this.timers) if (timer.state === "resting") timer.become("running");
  }

  #labels(): Set<string> {
    return new Set(this.#page.survey().choices.map(({ label }) => label));
  }

  #hasLost(labels: ReadonlySet<string>): boolean {
    const left = this.#labels();
    return [...labels].some((label) => !left.has(label));
  }
}
