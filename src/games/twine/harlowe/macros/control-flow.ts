import type { PendingHook } from "../run/attach.js";
import { lambdaSyntaxOf } from "../run/callables.js";
import type { Frame } from "../run/frame.js";
import { fail } from "../story-error.js";
import { ANY_VALUE, BOOLEAN, LAMBDA, type MacroArguments, NUMBER } from "../values/signature.js";
import type { Changer } from "../values/value.js";
import { type ChangerDefinition, doNothing, type MacroTable } from "./macro.js";

const showIf =
  (test: (args: MacroArguments) => boolean): ChangerDefinition =>
  (args) => {
    const passes = test(args);
    return (plan) => {
      plan.shown &&= passes;
    };
  };

/** An `(else:)` is decided where it is written, so its value is a plain `(if:)`. */
function elseChanger(passes: boolean, args: MacroArguments, { lastShown }: Frame): Changer {
  if (lastShown === undefined) fail(`${args.macro} needs an (if:) and its hook before it.`);
  return { type: "changer", calls: [{ name: "if", args: [passes && !lastShown] }] };
}

const showRegardless = (result: boolean) => showIf((args) => args.rest(ANY_VALUE) && result);

export const CONTROL_FLOW_MACROS: MacroTable = {
  changers: {
    if: showIf((args) => args.next(BOOLEAN)),
    unless: showIf((args) => !args.next(BOOLEAN)),
    hidden: showIf(() => false),
    "test-true": showRegardless(true),
    "test-false": showRegardless(false),

    "for loop": (args) => {
      const [source, items] = [args.next(LAMBDA), args.rest(ANY_VALUE)];
      return (plan, frame) => {
        const { parameter = "_" } = lambdaSyntaxOf(source, frame);
        const lambda = frame.lambda(source);
        if (lambda.clauses.some((clause) => clause !== "where")) {
          fail('(for:) needs a lambda such as "each _item" or "_item where _item > 2".');
        }
        plan.loops.set(
          parameter,
          items.filter((item, index) => lambda.passes(item, index + 1)),
        );
      };
    },
  },
  commands: {
    ignore: (args) => args.rest(ANY_VALUE) && doNothing,
    assert: (args) => (args.next(BOOLEAN) ? doNothing : fail("This (assert:) is false.")),
  },
  queries: {
    else: (args, frame) => elseChanger(true, args, frame),
    "else-if": (args, frame) => elseChanger(args.next(BOOLEAN), args, frame),
  },
};

/** One frame of a screen, in ms. */
const MIN_DELAY_MS = 16;

interface Timing {
  readonly delay?: number | undefined;
  readonly repeats?: boolean;
  /** What it waits for, if not for time. */
  readonly when?: (frame: Frame) => boolean;
}

function timerGate({ delay = 0, repeats = false, when }: Timing) {
  const set = ({ frame, origin, reveal }: PendingHook) => {
    const { clock, undoLog } = frame.page;
    const tick = () => {
      if (when && !when(frame)) return;
      if (!repeats) timer.setState("stopped");
      undoLog.set(frame.box, "children", []);
      reveal();
    };
    const watches = when !== undefined;
    const timer = clock.add({ frame, origin, delay: Math.max(delay, MIN_DELAY_MS), watches, tick });
    undoLog.set(frame, "timer", timer);
  };
  return { shows: false, set };
}

export const TIMER_MACROS: MacroTable = {
  changers: {
    live: (args) => {
      const delay = args.optional(NUMBER);
      return (plan) => plan.gates.push(timerGate({ delay, repeats: true }));
    },
    after: (args) => {
      const [delay] = [args.next(NUMBER), args.optional(NUMBER)];
      return (plan) => plan.gates.push(timerGate({ delay }));
    },
    event: (args) => {
      const lambda = args.next(LAMBDA);
      return (plan) =>
        plan.gates.push(timerGate({ when: (at) => at.lambda(lambda).passes(true, 1) }));
    },
    more: () => (plan) =>
      plan.gates.push(timerGate({ when: ({ page }) => page.countExits() === 0 })),
  },
  commands: {
    stop:
      () =>
      ({ timer }) =>
        timer?.setState("stopped"),
  },
};
