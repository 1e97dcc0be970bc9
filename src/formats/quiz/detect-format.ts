import { decodeText } from "../text.js";

/* Tells the kinds of quiz file apart by their content. It loads none of the readers. */

export type TextFormat = "moodle-xml" | "gift" | "aiken" | "sheet";

/** The line that ends an Aiken question. Its one group is the key. */
export const AIKEN_KEY =
  /^\s*(?:(?:correct )?answers?|ans|respuesta|réponse|antwort|resposta|الإجابة)\s?[:：](.*)$/i;

const AIKEN_OPTION = /^\(?[AB](?:\s?[.):]|\s)/i;
const GIFT_ANSWERS = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}]|\}\s*$)/im;
const GIFT_HEADING = /^(?:::.+::|\$CATEGORY:)/;
const GIFT_LINE = /^[=~{]|^\/\/|[{}]$|\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*\})/;

/** Below such a line, a quoted cell may hold many lines that look like Aiken. */
const CSV_HEADINGS = /^[\p{L}" _]{0,30}(?:[,;\t]["\p{L}][\p{L}\d" _]{0,30})+$/u;

const SAMPLE_LENGTH = 200_000;

export function detectTextFormat(text: string): TextFormat {
  const sample = text.slice(0, SAMPLE_LENGTH).trimStart();
  if (/^<(?:\?xml|!--|!DOCTYPE quiz|quiz[\s>])/.test(sample)) return "moodle-xml";
  const lines = filledLines(sample);
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;
  const keys = Math.min(count(AIKEN_KEY), count(AIKEN_OPTION) / 2);
  const blocks = sample.split(new RegExp(GIFT_ANSWERS, "gim")).length - 1;
  const isHeadedSheet = CSV_HEADINGS.test(lines[0] ?? "") && sample.includes('"');
  if (keys >= 1 && keys >= blocks && !isTable(lines) && !isHeadedSheet) return "aiken";
  if (count(GIFT_HEADING) > 0 && sample.includes("{")) return "gift";
  // A sheet of questions about programming has braces too, but not on most of its rows.
  return blocks > 0 && (count(GIFT_LINE) * 2 > lines.length || !isTable(lines)) ? "gift" : "sheet";
}

function filledLines(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** Whether most lines hold a separator. In a sentence, a comma has a space after it. */
function isTable(lines: readonly string[]): boolean {
  return [/\t/, /,[^ ]/, /;[^ ]/].some(
    (separator) => lines.filter((line) => separator.test(line)).length > 0.6 * lines.length,
  );
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** Whether a file that is no game seems to hold a teacher's questions. It reads only the start. */
export function looksLikeQuiz(file: string | Uint8Array): boolean {
  if (typeof file !== "string" && isZip(file)) {
    return Buffer.from(file.buffer, file.byteOffset, file.length).includes("xl/workbook");
  }
  const whole = typeof file === "string" ? file : decodeText(file.subarray(0, SAMPLE_LENGTH)).value;
  const text = whole?.slice(0, SAMPLE_LENGTH).replaceAll("\r", "\n") ?? "";
  const format = detectTextFormat(text);
  if (format === "moodle-xml") return /<quiz[\s>]/.test(text);
  // The cells of a maze that was drawn in a spreadsheet are shorter than any question.
  const lines = filledLines(text);
  const wordy = lines.filter((line) => /[\p{L}\p{N}][^\t,;]{3}/u.test(line));
  return format !== "sheet" || (wordy.length * 2 > lines.length && isTable(wordy));
}
