import type { Assignment } from "../../classroom/assignments/assignment.js";
import type { Clock } from "../../classroom/assignments/clock.js";

/** Further off than this, a closing time says more as a date than as minutes. */
const MAX_COUNTDOWN_SECONDS = 3 * 60 * 60;

/** The model of `assignments/clock`. Undefined where there is no limit and no closing time. */
export function viewTimeLeft({ rules }: Assignment, { status, used, left, closes }: Clock) {
  if (left === Infinity || status === "over") return undefined;
  const seconds = Math.ceil(left / 1000);
  return {
    seconds: seconds <= MAX_COUNTDOWN_SECONDS || closes === Infinity ? seconds : undefined,
    share: left / (left + used),
    isRunning: status === "running",
    closes: closes === Infinity ? undefined : closes,
    timeZone: rules.timeZone,
  };
}
