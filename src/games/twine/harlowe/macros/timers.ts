import type { Frame } from "../run/frame.js";
import type { Waiting } from "../run/plan.js";
import { LAMBDA, NUMBER } from "../values/kinds.js";
import type { Macros } from "./macro.js";

/** One frame of a screen, in ms. */
const SHORTEST_DELAY = 16;

interface Timing {
  readonly delay?: number | undefined;
  readonly repeats?: boolean;
  /** What it waits for, if not for time. */
  readonly when?: (frame: Frame) => boolean;
}

function timed({ delay = 0, repeats = false, when }: Timing) {
  const set = ({ frame, origin, reveal }: Waiting) => {
    const { clock, trail } = frame.page;
    const tick = () => {
      if (when && !when(frame)) return;
      if (!repeats) timer.become("stopped");
      trail.set(frame.box, "children", []);
      reveal();
    };
    const watches = when !== undefined;
    const timer = clock.add({
      frame,
      origin,
      delay: Math.max(delay, SHORTEST_DELAY),
      watches,
      tick,
    });
    frame.timer = timer;
  };
  return { shows: false, set };
}

export const TIMERS: Macros = {
  changers: {
    live: (args) => {
      const delay = args.optional(NUMBER);
      return (plan) => plan.gates.push(timed({ delay, repeats: true }));
    },
    after: (args) => {
      const [delay] = [args.next(NUMBER), args.optional(NUMBER)];
      return (plan) => plan.gates.push(timed({ delay }));
    },
    event: (args) => {
      const lambda = args.next(LAMBDA);
      return (plan) => plan.gates.push(timed({ when: (at) => at.lambda(lambda).passes(true, 1) }));
    },
    more: () => (plan) => plan.gates.push(timed({ when: ({ page }) => page.countExits() === 0 })),
  },
  commands: {
    stop:
      () =>
      ({ timer }) =>
        timer?.become("stopped"),
  },
};
