import type { Frame } from "../run/frame.js";
import { StoryError } from "../story-error.js";
import { CONTINUE } from "./offers.js";
import { boxFor, type Origin } from "./parts.js";

/** A timer with nothing in it that could end it is most likely a stopwatch, and is soon given up. */
const MAY_END = /\((stop|go-?to|redirect|display|replace):/i;
const MOST_TICKS = { mayEnd: 5000, stopwatch: 300 };

const GAP = { kind: "text", text: " " } as const;

const TOO_LONG = new StoryError(
  "This timer goes on too long, and is cut short. End it with (stop:).",
  true,
);

export interface Setting {
  readonly frame: Frame;
  readonly origin: Origin;
  /** In ms. */
  readonly delay: number;
  /** It waits for something to become true, and not for time to pass. */
  readonly watches: boolean;
  readonly tick: () => void;
}

/** One `(live:)`, `(after:)` or `(event:)` on a page. */
export class Timer {
  readonly setting: Setting;
  readonly isStopwatch: boolean;
  due: number;
  /** One that rests has nothing to do until the seeker moves. One that is held is a button. */
  state: "running" | "resting" | "held" | "stopped" = "running";
  /** Since the seeker moved: its ticks, and the point on the trail just after the first. */
  ticks = 0;
  begun: number | undefined;

  constructor(setting: Setting, now: number) {
    const source = setting.origin.content?.source ?? "";
    setting.frame.spend(source.length / 500);
    this.setting = setting;
    this.isStopwatch = !MAY_END.test(source);
    this.due = now + setting.delay;
  }

  get hasOverrun(): boolean {
    return this.ticks > MOST_TICKS[this.isStopwatch ? "stopwatch" : "mayEnd"];
  }

  /** In a way that can be taken back. */
  become(state: Timer["state"]): void {
    this.setting.frame.page.trail.set<Timer, "state">(this, "state", state);
  }

  /** Puts a button on the page, which sets it running again. */
  hold(onPress: () => void): void {
    const { frame, origin } = this.setting;
    const button = boxFor(frame.box, { children: [{ kind: "text", text: CONTINUE }] });
    const run = () => {
      button.hidden = true;
      this.state = "running";
      onPress();
    };
    button.action = { origin, run };
    this.become("held");
    frame.page.trail.set(frame.box, "children", [...frame.box.children, GAP, button, GAP]);
  }

  cutShort(): void {
    const { page, spot } = this.setting.frame;
    this.state = "stopped";
    page.note(TOO_LONG, spot);
  }
}
