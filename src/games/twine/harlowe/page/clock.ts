import type { Frame } from "../run/frame.js";
import { StoryError } from "../story-error.js";
import { compactPage } from "./cleanup.js";
import { Interruption } from "./interruption.js";
import { CONTINUE } from "./offers.js";
import type { StoryPage } from "./page.js";
import { type ActionOrigin, createBox, forEachPart, type PageBox } from "./parts.js";

/** The work allowed to all timers together, after one move. */
const MAX_TIMER_WORK = 500_000;

/** Stories type text out a letter at a tick, and each tick walks past all the letters before it. */
const TICKS_BETWEEN_COMPACTING = 10;

/** A timer that only reads the time is polled ever less often, between these bounds. */
const MIN_POLL_MS = 250;
const MAX_POLL_MS = 3_600_000;

const isRunning = ({ state }: StoryTimer) => state === "running";

/**
 * A page without scripts cannot wait, so after each move time runs on until nothing more happens.
 * A tick that would leave the passage or take a link away is taken back, and becomes a button.
 */
export class VirtualClock {
  now = 0;
  timers: readonly StoryTimer[] = [];
  /** The timer whose hook is running. */
  #ticking: StoryTimer | undefined;
  #pressed: StoryTimer | undefined;
  #wasRead = false;
  readonly #page: StoryPage;

  constructor(page: StoryPage) {
    this.#page = page;
  }

  /** Whether this tick will be undone if it tries to leave the passage, as nobody asked for it. */
  get isSpeculative(): boolean {
    const timer = this.#ticking;
    return (
      timer !== undefined && timer !== this.#pressed && (!timer.options.watches || this.#wasRead)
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

  add(options: TimerOptions): StoryTimer {
    // Pay first: a timer whose macro was stopped half-way must not be left to run.
    this.#page.budget.spend((this.timers.length + 1) / 10);
    const timer = new StoryTimer(options, this.now);
    this.#page.undoLog.set<VirtualClock, "timers">(this, "timers", [...this.timers, timer]);
    return timer;
  }

  /** Notes what a click can change here without the undo log. */
  beginClick(): void {
    const { undoLog } = this.#page;
    const [pressed, wasRead] = [this.#pressed, this.#wasRead];
    undoLog.add(() => {
      this.#pressed = pressed;
      this.#wasRead = wasRead;
    });
    for (const timer of this.timers) undoLog.keep(timer, "state");
  }

  /** Runs the timers, soonest first, until none has anything left to do. */
  fastForward(): void {
    if (this.timers.length === 0) return;
    const { budget } = this.#page;
    const workLimit = budget.spent + MAX_TIMER_WORK;
    const hadChoices = this.#offeredLabels().size > 0;
    for (const timer of this.timers) Object.assign(timer, { firstTickMark: undefined, ticks: 0 });
    this.#wake();
    for (let timer = this.#findNextDue(); timer; timer = this.#findNextDue()) {
      if (++timer.ticks % TICKS_BETWEEN_COMPACTING === 0) compactPage(this.#page);
      budget.refill();
      if (budget.spent > workLimit) for (const one of this.timers.filter(isRunning)) one.cutShort();
      else if (timer.hasOverrun) this.#giveUp(timer);
      else this.#tryTick(timer, hadChoices);
    }
    this.#pressed = undefined;
  }

  #findNextDue(): StoryTimer | undefined {
    const shown = new Set<PageBox>();
    let size = this.timers.length;
    forEachPart(this.#page.root, (part) => {
      size++;
      if (part.kind === "box") shown.add(part);
    });
    this.#page.budget.spend(1 + size / 10);
    let next: StoryTimer | undefined;
    for (const timer of this.timers) {
      const isReady = isRunning(timer) && shown.has(timer.options.frame.box);
      if (isReady && timer.due < (next?.due ?? Infinity)) next = timer;
    }
    return next;
  }

  #tryTick(timer: StoryTimer, hadChoices: boolean): void {
    const { undoLog } = this.#page;
    const [mark, changes] = [undoLog.mark, this.#page.changes];
    if (!this.#tick(timer)) {
      // Beside other choices the timer is a deadline, so its whole countdown is undone.
      this.#rewind(hadChoices ? (timer.firstTickMark ?? mark) : mark);
      timer.hold(() => {
        this.#pressed = timer;
      });
      return;
    }
    timer.firstTickMark ??= undoLog.mark;
    const changed = this.#page.changes !== changes;
    if (changed) this.#wake();
    if (timer.state !== "running") return;
    const { delay } = timer.options;
    const wait = changed
      ? delay
      : Math.max(delay, MIN_POLL_MS, Math.min(this.now, MAX_POLL_MS) / 4);
    undoLog.set(timer, "due", this.now + wait);
    const isWaiting = this.#wasRead && this.now < MAX_POLL_MS;
    if (!changed && !isWaiting) timer.setState("resting");
  }

  /** Runs one tick. Returns false if it must be undone, because it would take a choice away. */
  #tick(timer: StoryTimer): boolean {
    this.#page.undoLog.set<VirtualClock, "now">(this, "now", Math.max(this.now, timer.due));
    this.#wasRead = false;
    this.#ticking = timer;
    try {
      const labels = this.#offeredLabels();
      timer.options.frame.attempt(timer.options.tick);
      return !(this.isSpeculative && this.#hasLostOffer(labels));
    } catch (thrown) {
      if (this.isSpeculative && thrown instanceof Interruption) return false;
      throw thrown;
    } finally {
      this.#ticking = undefined;
    }
  }

  /** Stops a timer that has overrun. A stopwatch's count is undone, as no real time passed. */
  #giveUp(timer: StoryTimer): void {
    if (timer.isStopwatch && timer.firstTickMark !== undefined) this.#rewind(timer.firstTickMark);
    timer.cutShort();
  }

  #rewind(mark: number): void {
    this.#page.undoLog.rewind(mark);
    for (const timer of this.timers)
      if ((timer.firstTickMark ?? 0) > mark) timer.firstTickMark = undefined;
  }

  #wake(): void {
    for (const timer of this.timers) if (timer.state === "resting") timer.setState("running");
  }

  #offeredLabels(): Set<string> {
    return new Set(this.#page.collectOffers().choices.map(({ label }) => label));
  }

  #hasLostOffer(labels: ReadonlySet<string>): boolean {
    const left = this.#offeredLabels();
    return [...labels].some((label) => !left.has(label));
  }
}

/** A timer with nothing in it that could end it is most likely a stopwatch, and is soon given up. */
const MAY_END = /\((stop|go-?to|redirect|display|replace):/i;
const MAX_TICKS = { mayEnd: 5000, stopwatch: 300 };

const GAP = { kind: "text", text: " " } as const;

const TOO_LONG = new StoryError(
  "This timer goes on too long, and is cut short. End it with (stop:).",
  true,
);

export interface TimerOptions {
  readonly frame: Frame;
  readonly origin: ActionOrigin;
  /** In ms. */
  readonly delay: number;
  /** It waits for something to become true, and not for time to pass. */
  readonly watches: boolean;
  readonly tick: () => void;
}

/** One `(live:)`, `(after:)` or `(event:)` on a page. */
export class StoryTimer {
  readonly options: TimerOptions;
  readonly isStopwatch: boolean;
  due: number;
  /** A resting timer has nothing to do until the seeker moves. A held one is shown as a button. */
  state: "running" | "resting" | "held" | "stopped" = "running";
  /** Since the seeker moved: its ticks, and the point in the undo log just after the first. */
  ticks = 0;
  firstTickMark: number | undefined;

  constructor(options: TimerOptions, now: number) {
    const source = options.origin.content?.source ?? "";
    options.frame.spend(source.length / 500);
    this.options = options;
    this.isStopwatch = !MAY_END.test(source);
    this.due = now + options.delay;
  }

  get hasOverrun(): boolean {
    return this.ticks > MAX_TICKS[this.isStopwatch ? "stopwatch" : "mayEnd"];
  }

  /** Changes the state through the undo log. */
  setState(state: StoryTimer["state"]): void {
    this.options.frame.page.undoLog.set<StoryTimer, "state">(this, "state", state);
  }

  /** Puts a button on the page, which sets it running again. */
  hold(onPress: () => void): void {
    const { frame, origin } = this.options;
    const button = createBox(frame.box, { children: [{ kind: "text", text: CONTINUE }] });
    const run = () => {
      frame.page.undoLog.set(button, "hidden", true);
      this.state = "running";
      onPress();
    };
    button.action = { origin, run };
    this.setState("held");
    frame.page.undoLog.set(frame.box, "children", [...frame.box.children, GAP, button, GAP]);
  }

  cutShort(): void {
    const { page, spot } = this.options.frame;
    this.state = "stopped";
    page.addFault(TOO_LONG, spot);
  }
}
