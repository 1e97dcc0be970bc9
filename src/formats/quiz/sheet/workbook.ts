import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { columnName } from "../../../games/maze/grid.js";
import { msg } from "../../../text/message.js";
import { MAX_FILE_BYTES, MAX_SHEET_COLUMNS, MAX_SHEET_ROWS } from "../../limits.js";
import { refuseQuiz } from "../draft.js";
import type { QuizRefusal } from "../quiz.js";
import { type Row, type Table, toRow } from "./table.js";
import {
  DOUBTFUL,
  type NumberStyles,
  parseNumberFormats,
  readAttribute,
  showCell,
  showScripts,
} from "./workbook-cell.js";

/*
 * An .xlsx file. The library that reads it unpacks without limit, fills in every cell up to the
 * farthest, and gives 0.25 for 25%. So it gets a copy that is checked, with each cell as it shows.
 */

export interface Workbook {
  readonly sheets: readonly (Table & { readonly name: string })[];
  /** The lowest row that a picture starts in. It is 0 if there is none, and infinite if unknown. */
  readonly lastPictureRow: number;
}

class TooLargeError extends Error {}

export async function parseWorkbook(bytes: Uint8Array): Promise<Workbook | QuizRefusal> {
  try {
    const { parts, hasMedia } = unpack(bytes);
    if (parts.size > 0 && !parts.has("xl/workbook.xml"))
      return refuseQuiz(msg("quizFile.otherFile"));
    const sheets = await readXlsxFile(repack(parts), { trim: false });
    return {
      sheets: sheets.map(({ sheet, data }) => ({ name: sheet, rows: toRows(data) })),
      lastPictureRow: findLastPictureRow(parts, hasMedia),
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
  let [size, count, hasMedia] = [0, 0, false];
  const unzip = new Unzip((file) => {
    if (++count > MAX_PARTS) throw new TooLargeError();
    hasMedia ||= /^xl\/media\/./.test(file.name);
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
  return { parts, hasMedia };
}

/** A picture, a chart or an equation. A box of plain text is none of them. */
const PICTURE_TAG = /<(?:\w+:)?(?:pic|graphicFrame|oMath)\b/;

/** Pictures that stand inside cells are listed in these parts, with no row. */
const CELL_PICTURES = /^xl\/(?:richData\/|cellimages)/;

function findLastPictureRow(parts: ReadonlyMap<string, string>, hasMedia: boolean): number {
  const lowest = [...parts]
    .filter(([name]) => name.startsWith("xl/drawings/"))
    .flatMap(([, xml]) => xml.split(/<(?:\w+:)?(?:oneCell|twoCell|absolute)Anchor\b/))
    .filter((anchor) => PICTURE_TAG.test(anchor))
    .map((anchor) => Number(/<(?:\w+:)?row>(\d+)/.exec(anchor)?.[1] ?? Infinity) + 1)
    .reduce((most, row) => Math.max(most, row), 0);
  const isInCells = [...parts.keys()].some((name) => CELL_PICTURES.test(name));
  return hasMedia && (lowest === 0 || isInCells) ? Infinity : lowest;
}

/** The cells that the library may fill in, over all the sheets. */
const MAX_AREA = 2 * MAX_SHEET_ROWS * MAX_SHEET_COLUMNS;

function repack(parts: ReadonlyMap<string, string>): Buffer {
  const formats = parseNumberFormats(parts.get("xl/styles.xml") ?? "<styleSheet/>");
  const is1904 = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml") ?? "");
  let area = 0;
  const files = [...parts].map(([name, written]) => {
    const xml = showScripts(written);
    if (!/<(?:\w+:)?sheetData/.test(xml)) return [name, strToU8(xml)];
    const sheet = rewriteSheet(xml.replace(/<(\/?)\w+:/g, "<$1"), { formats, is1904 });
    area += sheet.area;
    if (area > MAX_AREA) throw new TooLargeError();
    return [name, strToU8(sheet.xml)];
  });
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
}

const ROW_OR_CELL = /<row\b([^<>]*)>|<c\b([^<>]*?)(?:\/>|>((?:[^<]|<(?!\/?(?:c|row)\b))*)<\/c>)/g;

/** Writes a sheet again with only the cells that hold something. A template styles thousands more. */
function rewriteSheet(sheet: string, styles: NumberStyles): { xml: string; area: number } {
  const rows = new Map<number, string>();
  let [row, column, height, width] = [0, 0, 0, 0];
  for (const [, rowTag, cellTag = "", inside = ""] of sheet.matchAll(ROW_OR_CELL)) {
    const address = readAttribute(rowTag ?? cellTag, "r") ?? "";
    if (rowTag !== undefined) {
      [row, column] = [Number.parseInt(address, 10) || row + 1, 0];
      continue;
    }
    column = parseColumnName(address) || column + 1;
    const cell = inside && showCell(cellTag, inside, styles);
    if (!cell) continue;
    if (row > MAX_SHEET_ROWS || column > MAX_SHEET_COLUMNS) throw new TooLargeError();
    [height, width] = [Math.max(height, row), Math.max(width, column)];
    const name = columnName(column - 1) + row;
    rows.set(row, `${rows.get(row) ?? ""}<c r="${name}" t="${cell.type}">${cell.inside}</c>`);
  }
  const data = [...rows].map(([number, cells]) => `<row r="${number}">${cells}</row>`).join("");
  return { xml: `<worksheet><sheetData>${data}</sheetData></worksheet>`, area: height * width };
}

function parseColumnName(address: string): number {
  const letters = /^[A-Z]*/.exec(address)?.[0] ?? "";
  return [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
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
