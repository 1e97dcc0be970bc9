import { type Message, msg } from "../../../text/message.js";
import { excerptOf, plain, refuseQuiz, remark, WHOLE_FILE } from "../draft.js";
import { formatColumns, parseColumns, type SheetSettings } from "./columns.js";
import { findHeadings, isGameTemplate } from "./headings.js";
import { readTable, type TableReading, toPreview } from "./read-table.js";
import { findSeparators, parseSeparatedText, type SeparatorName } from "./separated-text.js";
import type { Table } from "./table.js";

/* Chooses the table to read: among a text's possible separators, or among a workbook's sheets. */

interface Candidate {
  readonly label: Message;
  /** The settings that choose it. */
  readonly settings: SheetSettings;
  readonly table: Table;
}

const SEPARATOR_LABELS: Readonly<Record<SeparatorName, Message>> = {
  tab: msg("quizFile.separator.tab"),
  semicolon: msg("quizFile.separator.semicolon"),
  comma: msg("quizFile.separator.comma"),
  bar: msg("quizFile.separator.bar"),
};

export function readSeparatedText(text: string, columns: string): TableReading {
  const settings = parseColumns(columns);
  if ("kind" in settings) return settings;
  const separators = settings.separator ? [settings.separator] : findSeparators(text);
  const candidates: Candidate[] = [];
  for (const separator of separators) {
    const table = parseSeparatedText(text, separator);
    if ("kind" in table) return table;
    const label = SEPARATOR_LABELS[separator];
    candidates.push({
      label,
      table,
      settings: separators.length > 1 ? { ...settings, separator } : settings,
    });
  }
  return readBest(candidates, msg("quizFile.whichSeparator")).reading;
}

export async function readWorkbook(bytes: Uint8Array, columns: string): Promise<TableReading> {
  const settings = parseColumns(columns);
  if ("kind" in settings) return settings;
  const { parseWorkbook } = await import("./workbook.js");
  const workbook = await parseWorkbook(bytes);
  if ("kind" in workbook) return workbook;
  const sheets = workbook.sheets
    .map((table, index) => ({ table, sheet: index + 1, name: excerptOf(table.name) }))
    .filter(({ table }) => table.rows.length > 0);
  const candidates = sheets
    .filter(({ sheet }) => (settings.sheet ?? sheet) === sheet)
    .map(({ table, sheet, name }) => ({
      table,
      label: msg("quizFile.sheet", { name }),
      settings: sheets.length > 1 ? { ...settings, sheet } : settings,
    }));
  const { reading, table } = readBest(candidates, msg("quizFile.whichSheet"));
  if (reading.kind !== "drafts") return reading;

  const unread = sheets
    .filter((sheet) => sheet.table !== table)
    .map(({ name }) => msg("quizFile.otherSheet", { name }));
  // A template has its maker's logo above its headings.
  const headings = findHeadings(table?.rows ?? []);
  const logoRows = headings && isGameTemplate(headings.cells) ? headings.number - 1 : 0;
  if (workbook.lastPictureRow > logoRows) unread.push(msg("quizFile.workbookPictures"));
  const notes = unread.map((message) => remark(WHOLE_FILE, plain(""), message));
  return { ...reading, drafts: [...notes, ...reading.drafts] };
}

/** Reads the table that is most like a quiz. If several are equally like one, it asks. */
function readBest(
  candidates: readonly Candidate[],
  message: Message,
): { reading: TableReading; table?: Table } {
  const all = candidates.map((candidate) => {
    const reading = readTable(candidate.table, candidate.settings);
    return { ...candidate, reading, rank: rankReading(reading, candidate.table) };
  });
  const most = Math.max(...all.map(({ rank }) => rank));
  const best = all.filter(({ rank }) => rank === most);
  const [first] = best;
  if (!first) return { reading: refuseQuiz(msg("quizFile.notQuiz")) };
  if (best.length === 1 || first.reading.kind === "refusal") return first;
  const readings = best.map(({ label, settings }) => ({ label, columns: formatColumns(settings) }));
  const { rows, roles } =
    first.reading.kind === "drafts" ? (first.reading.sheet ?? toPreview([], [])) : first.reading;
  return { reading: { kind: "ambiguity", message, readings, rows, roles } };
}

/** Known headings or a key that fits are good signs. Any two columns pass for questions and answers. */
function rankReading(reading: TableReading, table: Table): number {
  if (reading.kind === "refusal") return reading.message.key === "quizFile.tooMany" ? 2 : 0;
  if (reading.kind === "drafts" && [...reading.drafts].length === 0) return 0;
  const roles = reading.kind === "drafts" ? reading.sheet?.roles : reading.roles;
  return findHeadings(table.rows) || roles?.includes("option") ? 2 : 1;
}
