import { msg } from "../../../text/message.js";
import { MAX_SHEET_COLUMNS } from "../../limits.js";
import { excerptOf, refuseQuiz } from "../draft.js";
import { COLUMN_ROLES, type ColumnRole, type QuizRefusal } from "../quiz.js";
import { KEY_KINDS, type KeyKind } from "./answer-key.js";
import { roleOfHeading } from "./headings.js";
import { SEPARATORS, type SeparatorName } from "./separated-text.js";

/** What a teacher has settled about a sheet. The rest is worked out from its cells. */
export interface SheetSettings {
  readonly roles?: readonly ColumnRole[] | undefined;
  readonly key?: KeyKind | undefined;
  readonly separator?: SeparatorName | undefined;
  readonly heading?: "yes" | "no" | undefined;
  /** Which sheet of a workbook, counted from 1. */
  readonly sheet?: number | undefined;
}

const CHOICES = new Map<string, readonly string[]>([
  ["key", KEY_KINDS],
  ["separator", Object.keys(SEPARATORS)],
  ["heading", ["yes", "no"]],
]);

const SYNONYMS = new Map([
  ...["", "-", "_", "x", "ignore", "none", "other"].map((word) => [word, "skip"] as const),
  ["right", "correct"],
  ["header", "heading"],
  ["headings", "heading"],
  ["delimiter", "separator"],
  ["sep", "separator"],
  ["pipe", "bar"],
  ["number1", "number"],
  ["index", "number0"],
]);

/**
 * Reads the value of `--columns`: each column's role from left to right, and any settings.
 *
 * @example parseColumns("skip,question,a,b,c,answer,key=number0")
 */
export function parseColumns(list: string): SheetSettings | QuizRefusal {
  const roles: ColumnRole[] = [];
  const settings: Record<string, string | number> = {};
  for (const item of list.trim() === "" ? [] : list.split(",", 2 * MAX_SHEET_COLUMNS)) {
    const [name = "", value] = item
      .split("=")
      .map((part) => part.trim().toLowerCase())
      .map((word) => SYNONYMS.get(word) ?? word);
    const role = COLUMN_ROLES.find((known) => known === name) ?? roleOfHeading(name);
    if (value === undefined && role) roles.push(role);
    else if (name === "sheet" && /^[1-9]\d*$/.test(value ?? "")) settings.sheet = Number(value);
    else if (value !== undefined && CHOICES.get(name)?.includes(value)) settings[name] = value;
    else {
      const known = { series: COLUMN_ROLES };
      return refuseQuiz(msg("quizFile.unknownRole", { word: excerptOf(item), roles: known }));
    }
  }
  if (roles.every((role) => role === "skip")) return settings;
  const hasAnswers = roles.some((role) => ["answer", "correct", "option"].includes(role));
  if (!roles.includes("question") || !hasAnswers) return refuseQuiz(msg("quizFile.needsRoles"));
  return { ...settings, roles };
}

export function formatColumns({ roles = [], ...settings }: SheetSettings): string {
  const named = roles.slice(0, roles.findLastIndex((role) => role !== "skip") + 1);
  const set = Object.entries(settings).filter(([, value]) => value !== undefined);
  return [...named, ...set.map(([name, value]) => `${name}=${value}`)].join(",");
}
