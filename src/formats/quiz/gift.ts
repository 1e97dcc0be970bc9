import { type Message, msg } from "../../text/message.js";
import { MAX_OPTIONS } from "../limits.js";
import {
  atLine,
  type Draft,
  type DraftAnswer,
  type DraftQuiz,
  FULL_MARKS,
  plain,
  remark,
  type SourceText,
  titleOfCategory,
  unplayable,
} from "./draft.js";
import { type GiftQuestion, revealGift, splitGift } from "./gift-source.js";
import { rangeAround, rangeBetween } from "./number-range.js";

/* Moodle's GIFT: `::title:: question {=right ~wrong #feedback ####explanation}`. */

type Format = SourceText["format"];

const FORMAT = /^\s*\[(html|markdown|plain|moodle)\]/;
const WEIGHT = /^\s*%\s?(-?\d{1,3}(?:[.,]\d*)?)\s?%/;
const TRUTH = /^(?:(t|true)|f|false)\s*(?:#|$)/i;
const GAP = "_____";

export function readGift(text: string): DraftQuiz {
  const categories = new Set(text.match(/(?<=^[ \t]{0,20}\$CATEGORY:).*/gm)?.map(titleOfCategory));
  const [title] = categories.size === 1 ? categories : [];
  return { kind: "drafts", title, drafts: parseQuestions(text) };
}

function* parseQuestions(text: string): Generator<Draft> {
  for (const question of splitGift(text)) yield parseQuestion(question);
}

function parseQuestion({ line, text }: GiftQuestion): Draft {
  const position = atLine(line);
  const [heading = "", title = ""] = /^::(.*?)::/s.exec(text) ?? [];
  const body = text.slice(heading.length);
  const { format } = toSource(body, "plain");
  const [open, close] = [body.indexOf("{"), body.indexOf("}")];
  const promptOr = (words: string) => {
    const source = toSource(words, format);
    return source.text ? source : toSource(title, "plain");
  };
  if (open < 0 && close < 0) return remark(position, promptOr(body), msg("quizFile.description"));
  if (open < 0 || close < open) {
    return { position, prompt: promptOr(body), answer: unplayable(msg("quizFile.braces")) };
  }

  const [before, after] = [body.slice(0, open), body.slice(close + 1)];
  const hasGap = after.replace(/<\/\w+>|<br ?\/?>/g, "").trim() !== "";
  const prompt = promptOr(hasGap ? before + GAP + after : before);
  const block = body.slice(open + 1, close);
  if (block.includes("{") || after.includes("{") || /^\d*:[A-Z_]+:/.test(block)) {
    return { position, prompt, answer: unplayable(msg("quizFile.gaps")) };
  }
  const cut = block.includes("####") ? block.lastIndexOf("####") : block.length;
  const warnings: Message[] = [];
  const answer = parseAnswers(block.slice(0, cut).trim(), format, warnings);
  const explanation = toSource(block.slice(cut + "####".length), format);
  return { position, prompt, answer, explanation, warnings };
}

/** Any text may start with its own `[format]`. Otherwise it has the question's. */
function toSource(text: string, inherited: Format): SourceText {
  const [tag = "", name = inherited] = FORMAT.exec(text) ?? [];
  const format = name === "html" || name === "markdown" ? name : "plain";
  return { text: revealGift(text.slice(tag.length)).trim(), format };
}

function parseAnswers(block: string, format: Format, warnings: Message[]): DraftAnswer {
  if (block === "") return unplayable(msg("quizFile.essay"));
  if (block.startsWith("#")) return parseNumbers(block.slice(1));
  const truth = TRUTH.exec(block);
  if (truth) {
    const isTrue = truth[1] !== undefined;
    const [, ifWrong, ifRight] = block.split("#", 3).map((text) => toSource(text, format));
    const [feedbackIfTrue, feedbackIfFalse] = isTrue ? [ifRight, ifWrong] : [ifWrong, ifRight];
    return { kind: "truth", isTrue, feedbackIfTrue, feedbackIfFalse };
  }

  const isChoice = block.includes("~");
  const sections = block.split(/(?==)/, MAX_MARKS);
  const arePairs = !isChoice && sections.every((section) => section.includes("->"));
  const written = arePairs ? sections : splitAnswers(block, isChoice, warnings);
  if (!isChoice && block.includes("->") && written.length > 1) return parsePairs(written, format);
  const answers = written.map((answer) => {
    const { text, weight, feedback } = parseAnswer(answer, isChoice);
    return { text: toSource(text, format), weight, feedback: toSource(feedback, format) };
  });
  if (isChoice) {
    const isMultiple = !written.some((answer) => /^~?=/.test(answer));
    return { kind: "choice", options: answers, isMultiple };
  }
  const words = answers.map(({ text, weight }) => ({ text: text.text, weight }));
  return { kind: "words", answers: words, hasWildcards: true };
}

/** How plainly a `~` or `=` starts an answer, going by the space round it. */
const Spacing = { inText: 1, startsWord: 2, startsLine: 3 } as const;

/**
 * Cuts a block before each `~` and `=`. Moodle cuts at every one, so it reads `~2+2=5` as a wrong
 * "2+2" and a right "5". Here an `=` stays in its answer if the other marks stand out more than it.
 */
function splitAnswers(block: string, isChoice: boolean, warnings: Message[]): string[] {
  const found = findMarks(block);
  // In `=x = 2`, the second sign is not written as the first is.
  const isEquation = ({ index, spacing }: Mark) =>
    spacing === Spacing.inText && block.startsWith(" = ", index - 1) && /^=\S/.test(block);
  const marks = isChoice ? found : found.filter((mark) => !isEquation(mark));
  const usual = findUsualSpacing(marks.slice(1), isChoice);
  const plainest = marks.filter(({ spacing }, index) => index === 0 || spacing >= usual);
  const hasKey = plainest.some(({ index }) => /^~?=|^~\s*%/.test(block.slice(index, index + 9)));
  const kept = hasKey ? plainest : marks;
  const isInDoubt = (mark: Mark) => mark.spacing >= Spacing.startsWord && !kept.includes(mark);
  if (marks.length < found.length || marks.some(isInDoubt))
    warnings.push(msg("quizFile.equalsSign"));
  const starts = [0, ...kept.map(({ index }) => index)];
  return starts.flatMap((start, index) => block.slice(start, starts[index + 1]).trim() || []);
}

interface Mark {
  readonly sign: string;
  readonly index: number;
  readonly spacing: number;
}

/** A `~` is seldom text, so the least plain of them sets the standard for the `=`. */
function findUsualSpacing(marks: readonly Mark[], isChoice: boolean): number {
  const spacingsOf = (sign: string) =>
    marks.filter((mark) => mark.sign === sign).map(({ spacing }) => spacing);
  const [tildes, plainestEquals] = [spacingsOf("~"), Math.max(...spacingsOf("="))];
  if (tildes.length > 0) return Math.min(...tildes);
  return isChoice ? plainestEquals : Math.min(Spacing.startsWord, plainestEquals);
}

/** Well past the limit on options, there is no need to find more. */
const MAX_MARKS = 10 * MAX_OPTIONS;

function findMarks(block: string): Mark[] {
  const marks: Mark[] = [];
  let end = 0;
  for (const { 0: mark, index } of block.matchAll(/~=?|=/g)) {
    const before = block.slice(end, index);
    const gap = before.slice(before.trimEnd().length);
    end = index + mark.length;
    const startsWord = gap !== "" && (mark !== "=" || /\S/.test(block.charAt(end)));
    const inLine = startsWord ? Spacing.startsWord : Spacing.inText;
    const spacing = index === 0 || gap.includes("\n") ? Spacing.startsLine : inLine;
    if (marks.push({ sign: mark.charAt(0), index, spacing }) > MAX_MARKS) break;
  }
  return marks;
}

/** Reads `=%50%text#feedback`, in which all but the text may be missing. */
function parseAnswer(written: string, isChoice: boolean) {
  const [mark = ""] = /^~?=?/.exec(written) ?? [];
  const [prefix = "", percent] = WEIGHT.exec(written.slice(mark.length)) ?? [];
  const [text = "", ...feedback] = written.slice(mark.length + prefix.length).split("#");
  const isRight = mark.endsWith("=") || (mark === "" && !isChoice);
  const weight = percent ? Number(percent.replace(",", ".")) : isRight ? FULL_MARKS : 0;
  return { text, weight, feedback: feedback.join("#") };
}

function parsePairs(written: readonly string[], format: Format): DraftAnswer {
  if (!written.every((pair) => pair.includes("->"))) return unplayable(msg("quizFile.badPair"));
  const pairs = written.map((pair) => {
    const arrow = pair.includes(" -> ") ? pair.indexOf(" -> ") + 1 : pair.indexOf("->");
    const left = toSource(pair.slice(0, arrow).replace(/^=/, ""), format);
    return { left, right: plain(revealGift(pair.slice(arrow + "->".length))) };
  });
  return { kind: "pairs", pairs };
}

/** Reads `3.14:0.01` and `1..5`. What follows a `~` is feedback for any other number. */
function parseNumbers(block: string): DraftAnswer {
  const [credited = ""] = block.split("~", 1);
  const answers = splitAnswers(credited.trim(), false, []).map((answer) => {
    const { text: hidden, weight } = parseAnswer(answer, false);
    const text = revealGift(hidden).trim();
    const [low = "", high] = text.split("..");
    const [value = "", tolerance = ""] = text.split(":");
    const range = high === undefined ? rangeAround(value, tolerance) : rangeBetween(low, high);
    return { text, range, weight };
  });
  return { kind: "numbers", answers };
}
