import { type Message, msg } from "../../../text/message.js";
import { MAX_OPTIONS } from "../../limits.js";
import {
  atRow,
  checkPoints,
  type Draft,
  type DraftAnswer,
  excerptOf,
  FULL_MARKS,
  plain,
  unplayable,
} from "../draft.js";
import { rangeAround } from "../number-range.js";
import type { ColumnRole } from "../quiz.js";
import {
  KEY_KINDS,
  type KeyedRow,
  type KeyKind,
  resolveKey,
  resolveKeyInColumn,
  STARRED,
} from "./answer-key.js";
import { areTruths, foldWords, parseTruth } from "./headings.js";
import type { Row } from "./table.js";

/* Makes a question of one row, once the role of each column is known. */

export interface Layout {
  readonly roles: readonly ColumnRole[];
  /** The columns of the options, in the order in which a key counts them. */
  readonly options: readonly number[];
  /** Empty if the sheet has none. */
  readonly headings: readonly string[];
  readonly separator: string | undefined;
  /** A row that is wider than this has a separator in one of its cells. */
  readonly width: number;
}

/** A row's cells by their roles. */
export interface Fields extends KeyedRow {
  readonly row: Row;
  readonly type: QuestionType | undefined;
  readonly warnings: readonly Message[];
  /** The filled cells that have that role. */
  all(role: ColumnRole): string[];
}

/** What a `type` column may say, in Quizizz's, Blooket's and Moodle's words. */
const TYPES = {
  typed: /^(?:fill|typing|type in|short|sa$|text$|numeric)/,
  truth: /^(?:true ?(?:or )?false|tf$|t f$|boolean)/,
  all: /^(?:checkbox|multi(?:ple)? ?(?:select|response|answer))/,
  unmarked: /^(?:open|essay|poll|draw|survey|word ?cloud)/,
  unplayable: /^(?:match|(?:re)?order|sort|rank)(?:ing)?$|^(?:puzzle|drag (?:and )?drop)$/,
};

type QuestionType = keyof typeof TYPES;

export function splitIntoFields(row: Row, layout: Layout): Fields {
  const { roles, headings } = layout;
  const warnings: Message[] = [];
  // Blooket marks a typed answer in a column that has no heading.
  const isTyping =
    /^typing$/i.test(row.cells.at(-1) ?? "") && (roles[row.cells.length - 1] ?? "skip") === "skip";
  const cells = isTyping ? row.cells : fitCells(row, layout, warnings);
  const all = (role: ColumnRole) => cells.filter((cell, column) => cell && roles[column] === role);
  for (const column of row.doubtful ?? []) {
    if ((roles[column] ?? "skip") === "skip") continue;
    warnings.push(msg("quizFile.changedCell", { text: excerptOf(cells[column] ?? "") }));
  }
  const written = layout.options.map((column) => cells[column] ?? "");
  const isList = written.length === 1;
  const keyed = {
    key: all("answer").join("\n"),
    options: dropLabels(isList ? splitList(written[0] ?? "") : written),
    labels: isList ? [] : layout.options.map((column) => headings[column] ?? ""),
  };
  const type = isTyping ? "typed" : parseType(all("type")[0] ?? "", keyed);
  return { ...keyed, row, all, warnings, type };
}

/** Typing accepts every option. So a row whose key leaves one out is a choice, whatever its type. */
function parseType(cell: string, row: KeyedRow): QuestionType | undefined {
  const words = foldWords(cell);
  const type = (Object.keys(TYPES) as QuestionType[]).find((name) => TYPES[name].test(words));
  const count = row.options.filter(Boolean).length;
  if (type !== "typed" || row.key === "" || count === 0) return type;
  return KEY_KINDS.some((kind) => resolveKey(row, kind)?.length === count) ? type : undefined;
}

/** Mends a row that has more or fewer cells than the sheet has columns. */
function fitCells({ cells, written }: Row, layout: Layout, warnings: Message[]): readonly string[] {
  const { roles, separator, width } = layout;
  if (separator === undefined) return cells;
  const [last, lastRole] = [width - 1, roles[width - 1] ?? "skip"];
  if (cells.length > width) {
    const joined = written.slice(last, cells.length).join(separator).trim();
    // The separator may have been in an earlier cell. A key that still fits shows that it was not,
    // unless it is a number, which an option may be too, or the first half of "A,C".
    const column = roles.indexOf("answer");
    const isKeyInDoubt =
      column === last
        ? /\d/.test(joined)
        : /\d/.test(cells[column] ?? "") || /^[a-j]$/i.test(cells[column + 1] ?? "");
    if (isKeyInDoubt || !roles.includes("option")) warnings.push(msg("quizFile.extraCells"));
    return separator === "\t" ? cells : [...cells.slice(0, last), joined];
  }
  // A row with fewer options may have its key straight after them.
  const endsInKey = lastRole === "answer" && roles[written.length - 2] === "option";
  if (written.length < width && endsInKey && /^[a-j]$/i.test(cells.at(-1) ?? "")) {
    return [...cells.slice(0, -1), ...Array(width - cells.length).fill(""), ...cells.slice(-1)];
  }
  return cells;
}

/** Splits the options that share one cell, as in "Paris | Rome" or `["Paris", "Rome"]`. */
function splitList(cell: string): string[] {
  const quoted = /^\[\s*["'](.*)["']\s*\]$/s.exec(cell)?.[1];
  const sign = ["\n", "|", ";"].find((separator) => cell.includes(separator));
  const mark = sign ?? (/^a[.)] /i.test(cell) ? /,? (?=[b-j][.)] )/i : ",");
  const options = (quoted ?? cell).split(quoted ? /["'],\s*["']/ : mark, MAX_OPTIONS + 1);
  return options.map((option) => option.trim());
}

/** Options may be shuffled, so "A) Paris" and "B) Rome" lose their letters. */
function dropLabels(options: readonly string[]): readonly string[] {
  const label = /^\(?([a-j])(?:\)\s*|[.:]\s+)(?=\S)/i;
  const isLabelled = (option: string, index: number) =>
    option === "" || label.exec(option)?.[1]?.toLowerCase() === "abcdefghij"[index];
  return options.every(isLabelled) ? options.map((option) => option.replace(label, "")) : options;
}

/** What the sheet as a whole says about reading a row. */
export interface SheetRules {
  readonly key: KeyKind;
  /** Whether any one of several right options will do. */
  readonly takesAny: boolean;
  /** Whether "true" is a verdict on a statement. In a vocabulary list it is a word to type. */
  readonly hasTruths: boolean;
}

/** "red; green" may be one answer to type, or two of which either will do. */
const WORD_LIST = /\p{L}(?: ?[;|\n]| \/) ?\p{L}/u;

export function toDraft(fields: Fields, rules: SheetRules): Draft {
  const { all } = fields;
  const answer = toAnswer(fields, rules);
  const warnings = [...fields.warnings];
  const list = answer.kind === "words" && answer.answers.find(({ text }) => WORD_LIST.test(text));
  if (list) warnings.push(msg("quizFile.wholeAnswer", { answer: excerptOf(list.text) }));
  const [worth = "1"] = all("points");
  const { points, warnings: aboutPoints } = checkPoints(parsePoints(worth), worth);
  warnings.push(...aboutPoints);
  return {
    position: atRow(fields.row.number),
    prompt: plain(all("question").join("\n")),
    answer,
    picture: all("picture")[0],
    explanation: plain(all("explanation").join("\n")),
    hints: all("hint").map(plain),
    points,
    warnings,
  };
}

/** Reads "2", "0,5", "2 marks" or "(2)". Anything else is NaN. */
function parsePoints(cell: string): number {
  const figures = /^\(?(\d*\.\d+|\d+(?:,\d\d?)?) ?\p{L}*\.?\)?$/u.exec(cell.normalize("NFKC"))?.[1];
  return Number(figures?.replace(",", "."));
}

function toAnswer(fields: Fields, rules: SheetRules): DraftAnswer {
  const { all, type, key, options } = fields;
  if (type === "unmarked") return unplayable(msg("quizFile.essay"));
  if (type === "unplayable") {
    return unplayable(msg("quizFile.otherKind", { kind: excerptOf(all("type")[0] ?? "") }));
  }
  const filled = options.filter(Boolean);
  const given = [...all("answer"), ...all("correct")];
  if (type === "typed") return toTyped(filled.length > 0 ? filled : given, fields);
  const toChoice = (
    texts: readonly string[],
    isRight: (index: number) => boolean,
  ): DraftAnswer => ({
    kind: "choice",
    options: texts
      .map((text, index) => ({ text: plain(text), weight: isRight(index) ? FULL_MARKS : 0 }))
      .filter(({ text }) => text.text),
    isMultiple: type === "all" || !rules.takesAny,
    keepsOrder: areTruths(texts),
  });

  if (filled.length > 0) {
    if (key === "") {
      const isStarred = (index: number) => STARRED.test(options[index] ?? "");
      return toChoice(
        options.map((option, index) => (isStarred(index) ? option.replace(/^\*|\*$/, "") : option)),
        isStarred,
      );
    }
    const right = resolveKeyInColumn(fields, rules.key);
    if (!right) return unplayable(msg("quizFile.badKey", { key: excerptOf(key) }));
    return toChoice(options, (index) => right.includes(index));
  }
  const [first] = given;
  if (first === undefined) return unplayable(msg("quizFile.noKey"));
  const wrong = all("wrong");
  if (wrong.length > 0) return toChoice([...given, ...wrong], (index) => index < given.length);
  const isTrue = parseTruth(first);
  if (isTrue !== undefined && (type === "truth" || rules.hasTruths))
    return { kind: "truth", isTrue };
  // Where the other rows have options, "B" or "2" names one that is missing.
  const isPosition = rules.key === "letter" ? /^[a-j]$/i : /^[0-6]$/;
  if (options.length > 1 && rules.key !== "text" && isPosition.test(first)) {
    return unplayable(msg("quizFile.fewOptions"));
  }
  return toTyped(given, fields);
}

/** "007" is a name, and "1,5" may be a list, so neither is taken for a number unless told. */
const PLAIN_NUMBER = /^-?(?:0|[1-9]\d{0,20})(?:\.\d{1,20})?$/;

function toTyped(texts: readonly string[], { all }: Fields): DraftAnswer {
  const [tolerance = ""] = all("tolerance");
  const answers = texts.map((text) => ({ text, weight: FULL_MARKS }));
  if (!tolerance && !texts.every((text) => PLAIN_NUMBER.test(text)))
    return { kind: "words", answers };
  return {
    kind: "numbers",
    answers: answers.map((answer) => ({
      ...answer,
      text: tolerance ? `${answer.text} ± ${tolerance}` : answer.text,
      range: rangeAround(answer.text, tolerance),
    })),
  };
}
