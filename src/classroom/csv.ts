import { stringify } from "csv-stringify/sync";
import type { Language } from "../text/language.js";
import type { Wording } from "../text/message.js";

/* Writes CSV in which a user's text stays text when a spreadsheet opens it. */

/** Excel takes a file for UTF-8 only if it begins with this. */
export const BYTE_ORDER_MARK = "\ufeff";

/** An `id` is for another program to match, so it gets no apostrophe unless it could be a formula. */
export type CsvCell = Wording | number | Date | { readonly id: string };

/** Makes a function that turns rows into lines. */
export function createCsvWriter(delimiter: string, language: Language) {
  // A name such as =1+1 gets an apostrophe, so that a spreadsheet shows it and does not run it.
  const options = {
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[,;\t\r\n]/,
  } as const;
  const isConverted = createConversionTest(language);
  const write = (cell: CsvCell) => {
    // A spreadsheet that wants semicolons does so because its decimals have a comma.
    if (typeof cell === "number") return delimiter === ";" ? String(cell).replace(".", ",") : cell;
    if (cell instanceof Date) return formatTime(cell);
    if (typeof cell === "object" && "id" in cell) return cell.id;
    const text = language.format(cell);
    return isConverted(text) ? `'${text}` : text;
  };
  return (rows: readonly (readonly CsvCell[])[]) =>
    stringify(
      rows.map((row) => row.map(write)),
      options,
    );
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
