import { parseDateTime } from "@internationalized/date";
import {
  type AssignmentRules,
  COUNTING_RULES,
  MAX_ATTEMPTS,
  MAX_MINUTES,
  MAX_TEAM_SIZE,
} from "../../classroom/assignments/assignment.js";
import type { Scope } from "../../classroom/scope.js";
import { isRefusal, type Refusal, refuse } from "../../engine/state.js";
import { decimalMarkOf } from "../../games/adventure/question/decimal.js";
import { parseNumber } from "../../games/adventure/question/matching.js";
import { type Message, msg } from "../../text/message.js";
import { type Form, notAChoice } from "../http/form.js";

/* Reads the fields in which a teacher types an assignment's rules. */

interface NumberLimits {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

/** A thousandth of a minute is the least that is worth a clock. */
export const MINUTES: NumberLimits = { min: 0.001, max: MAX_MINUTES };

/** A number with either decimal mark, or nothing if the field is empty. */
export function readNumberField(
  form: Form,
  field: string,
  limits: NumberLimits,
): { value: number | undefined } | Refusal {
  const typed = form.optional(field)?.trim() ?? "";
  if (typed === "") return { value: undefined };
  const decimal = parseNumber(typed, decimalMarkOf("en"));
  const value = decimal ? Number(`${decimal.units}e${decimal.exponent}`) : NaN;
  const { min, max, isWhole } = limits;
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return { value };
  return refuseField(
    field,
    msg(isWhole ? "form.wholeNumber" : "form.number", { min: Math.ceil(min), max }),
  );
}

function refuseField(field: string, message: Message): Refusal {
  return { ...refuse(message), field };
}

/** The game and the rules that a teacher has chosen, for a class or for a platform's link. */
export function readAssignmentForm(scope: Scope, form: Form) {
  const game = scope.findGame(form.required("game"));
  if (!game) return refuseField("game", msg("assignment.chooseGame"));
  const rules = readRules(form);
  if (isRefusal(rules)) return rules;
  const hasWaitingRoom = form.optional("waiting-room") !== undefined;
  return { game: game.id, title: game.title, rules, hasWaitingRoom };
}

function readRules(form: Form): AssignmentRules | Refusal {
  const counts = COUNTING_RULES.find((rule) => rule === (form.optional("counts") || "first"));
  if (!counts) throw notAChoice("counts");
  const timeZone = form.optional("zone") || serverTimeZone();
  if (!listTimeZones().includes(timeZone)) throw notAChoice("zone");

  const minutes = readNumberField(form, "minutes", MINUTES);
  if (isRefusal(minutes)) return minutes;
  const attempts = readNumberField(form, "attempts", { min: 1, max: MAX_ATTEMPTS, isWhole: true });
  if (isRefusal(attempts)) return attempts;
  const size = readNumberField(form, "team-size", { min: 1, max: MAX_TEAM_SIZE, isWhole: true });
  if (isRefusal(size)) return size;
  const closes = readClosingTime(form.optional("closes")?.trim() ?? "", timeZone);
  if (typeof closes === "object") return closes;

  const teamSize = size.value === 1 ? undefined : size.value;
  const dealsTeams = form.optional("deal") !== undefined;
  if (dealsTeams && !teamSize) return refuseField("team-size", msg("assignment.needsTeamSize"));
  return {
    isListOnly: form.optional("list-only") !== undefined,
    minutes: minutes.value,
    closes,
    timeZone,
    // The best or the last of one attempt would mean nothing.
    maxAttempts: attempts.value ?? (counts === "first" ? 1 : MAX_ATTEMPTS),
    counts,
    teamSize,
    dealsTeams,
  };
}

/** A text browser has no date picker, so a space may stand for the T of "2027-03-01T16:00". */
function readClosingTime(typed: string, timeZone: string): string | Refusal | undefined {
  if (typed === "") return undefined;
  const refuseTime = (message: Message) => refuseField("closes", message);
  if (!/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?$/.test(typed))
    return refuseTime(msg("assignment.badTime"));
  try {
    const closes = parseDateTime(typed.replace(" ", "T")).toDate(timeZone, "reject");
    // In UTC the last hours of 9999 may be in a year that the record's schema does not take.
    if (closes.getUTCFullYear() > 9999) return refuseTime(msg("assignment.noSuchTime"));
    return closes.getTime() > Date.now()
      ? closes.toISOString()
      : refuseTime(msg("assignment.pastTime", { zone: timeZone }));
  } catch {
    return refuseTime(msg("assignment.noSuchTime"));
  }
}

export function serverTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function listTimeZones(): string[] {
  return [...new Set(["UTC", serverTimeZone(), ...Intl.supportedValuesOf("timeZone")])].sort();
}
