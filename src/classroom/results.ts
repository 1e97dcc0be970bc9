import { stringify } from "csv-stringify/sync";
import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { TimeSlicer } from "../runtime/time-slicer.js";
import type { Language } from "../text/language.js";
import { msg, type Wording } from "../text/message.js";
import { describeResult, findRunSummary, type SeekerSummary } from "./board.js";

const HEADINGS = [
  ...(["column.name", "column.group", "column.game", "column.result", "column.place"] as const),
  ...(["column.moves", "column.traps", "column.hints", "column.wrongAnswers"] as const),
  ...(["column.solved", "column.completed", "column.progressed", "column.achievements"] as const),
].map((key) => msg(key));

type Cell = Wording | number | Date;

interface ResultsOptions {
  readonly delimiter: string;
  readonly withMatches: boolean;
  readonly language: Language;
}

const SEEKERS_PER_CHUNK = 25;

/** Excel takes a file for UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** A class's results as CSV: one row for each seeker and game. Other work runs between chunks. */
export async function* streamResultsCsv(
  members: readonly SeekerSummary[],
  games: readonly IGame[],
  { delimiter, withMatches, language }: ResultsOptions,
) {
  // A name such as =1+1 gets an apostrophe, so that a spreadsheet shows it and does not run it.
  const options = {
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[,;\t\r\n]/,
  } as const;
  const isConverted = createConversionTest(language);
  const asText = (text: string) => (isConverted(text) ? `'${text}` : text);
  const toCsv = (rows: readonly Cell[][]) =>
    stringify(
      rows.map((row) =>
        row.map((cell) => {
          if (typeof cell === "number") return cell;
          return cell instanceof Date ? formatTime(cell) : asText(language.format(cell));
        }),
      ),
      options,
    );
  yield BYTE_ORDER_MARK + toCsv([HEADINGS]);

  const slicer = new TimeSlicer();
  const sorted = members.toSorted((a, b) => compare(a.group, b.group) || compare(a.key, b.key));
  for (let first = 0; first < sorted.length; first += SEEKERS_PER_CHUNK) {
    const chunk = sorted.slice(first, first + SEEKERS_PER_CHUNK);
    const rows = chunk.flatMap((member) => [
      ...games.map((game) => rowOf(member, game)),
      ...(withMatches ? matchRowsOf(member) : []),
    ]);
    yield toCsv(rows);
    await slicer.yield();
  }
}

function rowOf(member: SeekerSummary, game: IGame): Cell[] {
  const run = findRunSummary(member, game.id);
  const head = [member.name, member.group, game.id, describeResult(run)];
  const achievements = member.achievements.join(" | ");
  if (!run) return [...head, "", 0, 0, 0, 0, 0, 0, "", achievements];
  const { place, moves, traps, hints, misses, solved, quests, progressed } = run;
  const counts = [moves, traps, hints, misses.length, solved.length, quests];
  return [...head, placeRenamer(game)(place), ...counts, new Date(progressed), achievements];
}

function matchRowsOf({ name, group, tallies, achievements }: SeekerSummary): Cell[][] {
  return tallies.map(({ game, won, finished }) => {
    const head = [name, group, game, msg("result.matches", { won, finished })];
    const blanks = Array(HEADINGS.length - head.length - 1).fill("");
    return [...head, ...blanks, achievements.join(" | ")];
  });
}

/** Without the T and the Z, or Excel would treat the time as text. */
function formatTime(time: Date): string {
  return time.toISOString().slice(0, 19).replace("T", " ");
}

/** A whole number that a spreadsheet shows just as it is written. Longer ones become 1.23E+11. */
const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const TRUTH_VALUE = /^(?:true|false)$/i;
/** The letters in 5E1, 9 AM, 9pm and 7 A, which Excel reads as 7 o'clock. */
const EXPONENT_OR_HALF_DAY = /(?<=\d[.,]?)(?:e(?=[+-]?\d)| ?[ap]m$| [ap]$)/gi;
const DIGITS_AND_SIGNS = /^(?=.*\p{Nd})[\p{Nd}\p{Sc}\s.,:/()%+-]+$/u;

/**
 * Makes a test for text that a spreadsheet would turn into a number, a date or a time, such as
 * 007, 5E1, 7-2 or May 4. Quotation marks do not stop that, but an apostrophe in front does.
 */
function createConversionTest(language: Language): (text: string) => boolean {
  const months = ["en", language.tag].flatMap(listMonthNames);
  const isMonth = (word: string) =>
    word.length >= 3 && months.some((month) => month.startsWith(word.toLowerCase()));
  return (text) => {
    if (PLAIN_NUMBER.test(text)) return false;
    const withoutWords = text
      .replace(EXPONENT_OR_HALF_DAY, "")
      .replace(/\p{L}+/u, (word) => (isMonth(word) ? "" : word));
    return TRUTH_VALUE.test(text) || DIGITS_AND_SIGNS.test(withoutWords);
  };
}

function listMonthNames(tag: string): string[] {
  const { format } = new Intl.DateTimeFormat(tag, { month: "long" });
  return Array.from({ length: 12 }, (_, month) => format(new Date(2000, month)).toLowerCase());
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
