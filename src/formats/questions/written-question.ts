import { z } from "zod";
import { splitAtArrows } from "../markdown/inline.js";

/**
 * A question as a game's file holds it. Each text is inline Markdown, and is empty where there is
 * none. The maze maker and the admin's forms both work on this, so neither loses any formatting.
 */
export const WrittenQuestion = z.object({
  kind: z.enum(["choice", "typed", "pairs"]),
  prompt: z.string(),
  /** With pairs, these are the right sides that match nothing. */
  options: z.array(z.object({ text: z.string(), isRight: z.boolean(), feedback: z.string() })),
  needsAll: z.boolean(),
  shuffles: z.boolean(),
  /** Those that a seeker may type. */
  answers: z.array(z.string()),
  within: z.string(),
  isExact: z.boolean(),
  pairs: z.array(z.object({ left: z.string(), right: z.string() })),
  hints: z.array(z.string()),
  explanation: z.string(),
  points: z.string(),
  draws: z.array(z.string()),
});

export type WrittenQuestion = z.infer<typeof WrittenQuestion>;

export const QUESTION_KINDS = WrittenQuestion.shape.kind.options;

export const BLANK_QUESTION: WrittenQuestion = {
  kind: "choice",
  prompt: "",
  options: [],
  needsAll: false,
  shuffles: true,
  answers: [],
  within: "",
  isExact: false,
  pairs: [],
  hints: [],
  explanation: "",
  points: "",
  draws: [],
};

export type Setting = readonly [key: string, value: string];

/** The keys that belong to a question. Its `reward` belongs to its place, which the way on needs. */
export const QUESTION_SETTING_KEYS: ReadonlySet<string> = new Set([
  ...["draw", "question", "option", "feedback", "pair", "answer", "within", "match"],
  ...["shuffle", "hint", "explain", "points"],
]);

/** `gameShuffles` is what the title's settings say, which a question need not repeat. */
export function settingsOf(question: WrittenQuestion, gameShuffles: boolean): Setting[] {
  const { kind, options, shuffles } = question;
  const each = (key: string, values: readonly string[]) =>
    values.map((value): Setting => [key, value]);
  const right = options.filter(({ isRight }) => isRight).map(({ text }) => text);
  const settings: Setting[] = [
    ...each("draw", question.draws),
    ["question", question.prompt],
    ...question.pairs.map(({ left, right }): Setting => ["pair", writePair(left, right)]),
    ...options.flatMap(({ text, feedback }): Setting[] => [
      ["option", text],
      ["feedback", feedback],
    ]),
    ...each("answer", kind === "choice" ? right : question.answers),
    ["within", question.within],
    ["match", question.needsAll ? "all" : question.isExact ? "exact" : ""],
    ["shuffle", kind !== "choice" || shuffles === gameShuffles ? "" : shuffles ? "yes" : "no"],
    ...each("hint", question.hints),
    ["explain", question.explanation],
    ["points", question.points],
  ];
  return settings.filter(([, value]) => value !== "");
}

function writePair(left: string, right: string): string {
  return [left, right].map((side) => splitAtArrows(side).join("\\->")).join(" -> ");
}

/** A setting's lines. A value with line breaks goes on over indented ones. */
export function linesOfSetting([key, value]: Setting): string[] {
  return `${key}: ${value.replaceAll("\n", "\n  ")}`.split("\n");
}

/** Every text of a question that may hold a picture or a value. */
export function textsOf(question: WrittenQuestion): string[] {
  return settingsOf(question, false).map(([, value]) => value);
}
