import { msg } from "../../text/message.js";
import { AIKEN_KEY } from "./detect-format.js";
import {
  atLine,
  type Draft,
  type DraftAnswer,
  type DraftQuiz,
  excerptOf,
  FULL_MARKS,
  plain,
  remark,
  unplayable,
} from "./draft.js";

/* Aiken: a question, options that start with `A.` or `A)`, and a line such as `ANSWER: B`. */

interface Line {
  readonly number: number;
  readonly text: string;
  readonly followsBlank: boolean;
}

/** The ways to label an option, plainest first. "A cat" has a label only if no other way is used. */
const LABELS = [
  /^\s*\(?([A-Z])\s?[.):](?:\s+|$)/,
  /^\s*\(?([A-Z])\s?[.):]\s*/,
  /^\s*\(?([a-z])\s?[.):]\s*/,
  /^\s*([A-Z])\s+(?:[-–]\s+)?/,
];

/** Any label but a bare letter. One option may be labelled in another way than the rest. */
const MARKED_LABEL = /^\s*\(?([a-z])\s?[.):]\s*/i;

/** A wrapped line may start with "e.g." or "i.e.". */
const ABBREVIATION = /^\s*\(?[a-z]\.[a-z]\./i;

const QUESTION_NUMBER = /^\s*(?:Q(?:uestion)? ?\d{1,4} ?[.):]\s*|\d{1,4}[.)]\s+)/i;
const EXPLANATION =
  /^\s*(?:explanation|feedback|explicación|explication|erklärung|explicação|الشرح)\s?:/i;
const CHAPTER =
  /^\s*(?:#+ |[-=*_]{3,}|(?:chapter|unit|section|part|lesson|topic|module|week|cap[ií]tulo|tema|unidade?|chapitre|partie|kapitel|teil|الفصل|الوحدة)\s+(?:\d|[IVX]+\b))/i;

export function readAiken(text: string): DraftQuiz {
  return { kind: "drafts", drafts: parseQuestions(text) };
}

function* parseQuestions(source: string): Generator<Draft> {
  const texts = source.split("\n");
  let lines: Line[] = [];
  for (let index = 0; index < texts.length; index++) {
    const text = texts[index] ?? "";
    const key = AIKEN_KEY.exec(text)?.[1];
    if (key !== undefined) {
      const above = EXPLANATION.test(lines.at(-1)?.text ?? "") ? lines.pop()?.text : undefined;
      const below = EXPLANATION.test(texts[index + 1] ?? "") ? texts[index + 1] : undefined;
      const explanation = [above, below]
        .flatMap((line) => line?.replace(EXPLANATION, "") ?? [])
        .join("\n");
      yield* parseLines(lines.length > 0 ? lines : [toLine(texts, index)], key.trim(), explanation);
      if (below !== undefined) index++;
      lines = [];
    } else if (text.trim() !== "") lines.push(toLine(texts, index));
  }
  yield* parseLines(lines, undefined, "");
}

function toLine(texts: readonly string[], index: number): Line {
  return { number: index + 1, text: texts[index] ?? "", followsBlank: !texts[index - 1]?.trim() };
}

/** The lines before a key hold its question, and before that any question whose key is missing. */
function* parseLines(
  lines: readonly Line[],
  key: string | undefined,
  explanation: string,
): Generator<Draft> {
  const label = LABELS.find((pattern) => findOptionRuns(lettersOf(lines, pattern)).length > 0);
  const letters = label ? lettersOf(lines, label) : [];
  const runs = findOptionRuns(letters);
  let start = 0;
  for (const [index, run] of runs.entries()) {
    const isKeyed =
      index === runs.length - 1 && key !== undefined && !isFollowedByQuestion(lines, run);
    const end = isKeyed ? lines.length : run.end;
    const options = joinOptions(lines.slice(run.start, end), letters.slice(run.start, end), label);
    const before = lines.slice(start, run.start);
    const headings = before.slice(0, countHeadings(before));
    yield* describeHeadings(headings);
    const prompt = before.slice(headings.length);
    yield {
      position: atLine((prompt[0] ?? lines[run.start])?.number ?? 1),
      prompt: plain(textOf(prompt).replace(QUESTION_NUMBER, "")),
      answer: isKeyed ? toChoice(options, key) : unplayable(msg("quizFile.noKey")),
      explanation: plain(explanation),
    };
    start = end;
  }
  const [first] = lines.slice(start);
  if (!first) return;
  const [position, prompt] = [atLine(first.number), plain(textOf(lines.slice(start)))];
  yield key === undefined
    ? remark(position, prompt, msg("quizFile.description"))
    : { position, prompt, answer: unplayable(msg("quizFile.fewOptions")) };
}

/** Options with no blank line among them end at one. The key then belongs to the text after it. */
function isFollowedByQuestion(
  lines: readonly Line[],
  run: { start: number; end: number },
): boolean {
  return (
    !lines.slice(run.start + 1, run.end).some(({ followsBlank }) => followsBlank) &&
    lines.slice(run.end).some(({ followsBlank, text }) => followsBlank && !MARKED_LABEL.test(text))
  );
}

function lettersOf(lines: readonly Line[], label: RegExp): (string | undefined)[] {
  return lines.map(({ text }) => label.exec(text)?.[1]?.toUpperCase());
}

/** Each run starts at the last A before a B, and ends after the last letter that follows on. */
function findOptionRuns(letters: readonly (string | undefined)[]) {
  const runs: { start: number; end: number }[] = [];
  let lastA: number | undefined;
  for (const [index, letter] of letters.entries()) {
    const run = runs.at(-1);
    if (letter === "A") lastA = index;
    else if (letter === "B" && lastA !== undefined) {
      runs.push({ start: lastA, end: index + 1 });
      lastA = undefined;
    } else if (run && letter === letterAfter(letters[run.end - 1])) run.end = index + 1;
  }
  return runs;
}

function letterAfter(letter = "@"): string {
  return String.fromCharCode(letter.charCodeAt(0) + 1);
}

/** A line with no label, or with one far out of order, is the rest of a wrapped option. */
function joinOptions(
  lines: readonly Line[],
  letters: readonly (string | undefined)[],
  label: RegExp | undefined,
) {
  const options: { letter: string; text: string }[] = [];
  for (const [index, { text }] of lines.entries()) {
    const [letter, last] = [letters[index], options.at(-1)];
    const next = letterAfter(last?.letter);
    const isSlip = label !== LABELS.at(-1) && [last?.letter, letterAfter(next)].includes(letter);
    if (letter && (letter === next || isSlip)) {
      options.push({ letter, text: text.replace(label ?? "", "") });
    } else if (MARKED_LABEL.exec(text)?.[1]?.toUpperCase() === next && !ABBREVIATION.test(text)) {
      options.push({ letter: next, text: text.replace(MARKED_LABEL, "") });
    } else if (last) last.text += ` ${text}`;
  }
  return options;
}

function toChoice(options: readonly { letter: string; text: string }[], key: string): DraftAnswer {
  if (key === "") return unplayable(msg("quizFile.noKey"));
  const list = key.toUpperCase().replace(/\bAND\b|[\s,;&/.()]/g, "");
  const [, labelled, words] = /^\(?([A-Z])[.)]?\s+(.+)/i.exec(key) ?? [];
  const isNamed = ({ letter, text }: (typeof options)[number]) =>
    letter === labelled?.toUpperCase() && text.trim() === words;
  const letters = options.some(isNamed) ? [labelled?.toUpperCase()] : [...list];
  const fits = (wanted: string | undefined, index: number) =>
    options.filter(({ letter }) => letter === wanted).length === 1 &&
    letters.indexOf(wanted) === index;
  // "Bad" is a word, though its letters could name three options.
  if (!letters.every(fits) || (letters.length > 1 && /[a-z]{2}/.test(key.replace("and", "")))) {
    return unplayable(msg("quizFile.badKey", { key: excerptOf(key) }));
  }
  return {
    kind: "choice",
    options: options.map(({ letter, text }) => ({
      text: plain(text),
      weight: letters.includes(letter) ? FULL_MARKS : 0,
    })),
    isMultiple: letters.length > 1,
  };
}

const MAX_HEADING_LENGTH = 80;

/** A heading names a chapter, or is a short line that stands apart and is no sentence. */
function countHeadings(lines: readonly Line[]): number {
  const isTitle = ({ text }: Line) =>
    text.length <= MAX_HEADING_LENGTH && !/[.?!:;,]\s*$/.test(text);
  const isHeading = (line: Line, next: Line | undefined) =>
    next !== undefined &&
    !QUESTION_NUMBER.test(line.text) &&
    isTitle(line) &&
    (CHAPTER.test(line.text) || next.followsBlank || /^\s*1[.)]\s/.test(next.text));
  return Math.max(
    0,
    lines.findIndex((line, index) => !isHeading(line, lines[index + 1])),
  );
}

/** A line that was only taken for a heading might be a part of the question, so it gets a note. */
function describeHeadings(headings: readonly Line[]): Draft[] {
  return headings
    .filter(({ text }) => !CHAPTER.test(text))
    .map(({ number, text }) => remark(atLine(number), plain(text), msg("quizFile.heading")));
}

function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
