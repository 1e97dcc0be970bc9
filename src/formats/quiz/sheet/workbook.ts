import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { format, getFormatFromId, isDateFormat } from "numfmt";
import readXlsxFile from "read-excel-file/node";
import { msg } from "../../../text/message.js";
import { MAX_FILE_BYTES, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "../../limits.js";
import { refuseQuiz } from "../draft.js";
import type { QuizRefusal } from "../quiz.js";
import { quoteInTex, toTexScript, toUnicodeScript } from "../scripts.js";
import { type Row, type Table, toRow } from "./table.js";

/*
 * An .xlsx file. The library that reads it unpacks without limit, fills in every cell up to the
 * farthest, and gives 0.25 for 25%. So it gets a copy that is checked, with each cell as it shows.
 */

export interface Workbook {
  readonly sheets: readonly (Table & { readonly name: string })[];
  readonly hasPictures: boolean;
}

class TooLargeError extends Error {}

export async function parseWorkbook(bytes: Uint8Array): Promise<Workbook | QuizRefusal> {
  try {
    const { parts, hasPictures } = unpack(bytes);
    if (parts.size > 0 && !parts.has("xl/workbook.xml"))
      return refuseQuiz(msg("quizFile.otherFile"));
    const sheets = await readXlsxFile(repack(parts), { trim: false });
    return {
      sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: toRows(data) })),
      hasPictures,
    };
  } catch (error) {
    const limits = {
      rows: MAX_SHEET_ROWS,
      columns: MAX_SHEET_COLUMNS,
      max: MAX_FILE_BYTES / 2 ** 20,
    };
    return refuseQuiz(
      error instanceof TooLargeError
        ? msg("quizFile.largeWorkbook", limits)
        : msg("quizFile.badWorkbook"),
    );
  }
}

/** Deflate packs a thousand to one at best, so one slice unpacks to some 16 MB at most. */
const SLICE_BYTES = 16_384;
const MAX_PARTS = 2000;

/** Unpacks the XML, and counts the bytes as they come: the sizes that a zip states may be false. */
function unpack(bytes: Uint8Array) {
  const parts = new Map<string, string>();
  let [size, count, hasPictures] = [0, 0, false];
  const unzip = new Unzip((file) => {
    if (++count > MAX_PARTS) throw new TooLargeError();
    hasPictures ||= /^xl\/media\/./.test(file.name);
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new TooLargeError();
      chunks.push(chunk);
      if (isLast) parts.set(file.name, strFromU8(Buffer.concat(chunks)));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    unzip.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
  }
  return { parts, hasPictures };
}

/** The cells that the library may fill in, over all the sheets. */
const MAX_AREA = 2 * MAX_SHEET_ROWS * MAX_SHEET_COLUMNS;

function repack(parts: ReadonlyMap<string, string>): Buffer {
  const formats = parseNumberFormats(parts.get("xl/styles.xml") ?? "<styleSheet/>");
  const is1904 = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml") ?? "");
  let area = 0;
  const files = [...parts].map(([name, written]) => {
    let xml = showScripts(written);
    if (xml.includes("sheetData")) {
      xml = showCells(xml.replace(/<(\/?)\w+:/g, "<$1"), formats, is1904);
      area += measureArea(xml);
      if (area > MAX_AREA) throw new TooLargeError();
    }
    return [name, strToU8(xml)];
  });
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

function measureArea(sheet: string): number {
  let [rows, columns] = [1, 1];
  for (const [, address = ""] of sheet.matchAll(/(?<![\w.-])r\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters = "", digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
    if (!(rows <= MAX_SHEET_ROWS && columns <= MAX_SHEET_COLUMNS)) throw new TooLargeError();
  }
  return rows * columns;
}

/** This format shows a date as the reader's own computer does. */
const LOCAL_DATE_FORMAT = "14";

/** The number format of each style, in order. */
function parseNumberFormats(styles: string): string[] {
  const groups = parseXml(styles).root?.children.filter((node) => node instanceof XmlElement) ?? [];
  const listed = (name: string) =>
    (groups.find((group) => group.name.endsWith(name))?.children ?? []).flatMap((node) =>
      node instanceof XmlElement ? [node.attributes] : [],
    );
  const own = new Map(listed("numFmts").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  own.set(LOCAL_DATE_FORMAT, "yyyy-mm-dd");
  return listed("cellXfs").map(
    ({ numFmtId = "0" }) => own.get(numFmtId) ?? getFormatFromId(Number(numFmtId)) ?? "General",
  );
}

/** Starts a cell that holds a date or a failed formula. It is one of Unicode's noncharacters. */
const DOUBTFUL = "\ufdd0";

const DAYS_FROM_1900_TO_1904 = 1462;
const CELL = /<c\b([^<>]*?)(?:\/>|>((?:(?!<\/?c\b).)*)<\/c>)/gs;
const EMPTY_ROW = /<row\b[^<>]*(?:\/>|>\s*<\/row>)/g;

/** Rewrites each number as the text that it shows, and drops the cells that hold only a style. */
function showCells(sheet: string, formats: readonly string[], is1904: boolean): string {
  const show = (cell: string, attributes: string, inside = "") => {
    const read = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(attributes)?.[1];
    const asText = (xml: string) => `<c r="${read("r")}" t="str"><v>${xml}</v></c>`;
    const type = read("t") ?? "n";
    const [value, formula] = [/<v>([^<]+)/, /<f\b[^<>]*>([^<]+)/].map(
      (tag) => tag.exec(inside)?.[1],
    );
    if (type === "e" || (formula && !value && type === "n")) {
      return asText(DOUBTFUL + (formula ? `=${formula}` : value));
    }
    if (!value) return inside.includes("<is") ? cell : "";
    if (type === "d") return asText(DOUBTFUL + value.replace(/T00:00:00.*/, ""));
    if (type !== "n") return cell;
    const code = formats[Number(read("s") ?? 0)] ?? "General";
    // A spreadsheet keeps 15 digits, so that 0.1 + 0.2 shows as 0.3.
    const number = Number(Number(value).toPrecision(15));
    if (/^(?:General|@)$/i.test(code) || code.length > 255) return asText(String(number));
    const isDate = isDateFormat(code);
    const shown = format(code, isDate && is1904 ? number + DAYS_FROM_1900_TO_1904 : number, {
      throws: false,
    });
    return asText(
      (isDate ? DOUBTFUL : "") + shown.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    );
  };
  return sheet.replace(CELL, show).replace(EMPTY_ROW, "");
}

const SCRIPT_RUN =
  /(<vertAlign val="(sup|sub)\w+"\s*\/>(?:<\w+ [^<>]*\/>){0,9}<\/rPr><t\b[^<>]*>)([^<]+)/g;

/** Rewrites the raised and lowered parts of a cell's text, since only its characters are read. */
function showScripts(xml: string): string {
  return xml.replace(SCRIPT_RUN, (_, tags: string, script: "sup" | "sub", text: string) => {
    const formula = `\\(${toTexScript(quoteInTex(text.replace(/&\w+;/g, " ")), script)}\\)`;
    return tags + (toUnicodeScript(text, script) ?? formula);
  });
}

function toRows(data: readonly (readonly unknown[])[]): Row[] {
  return data.flatMap((values, index) => {
    const cells = values.map((value) =>
      typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? ""),
    );
    const doubtful = cells.flatMap((cell, column) => (cell.startsWith(DOUBTFUL) ? column : []));
    const row = toRow(
      index + 1,
      cells.map((cell) => cell.replace(DOUBTFUL, "")),
    );
    return row.cells.length > 0 ? { ...row, doubtful } : [];
  });
}
