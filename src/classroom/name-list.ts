import { CsvError, parse } from "csv-parse/sync";
import type { Problem } from "../engine/problem.js";
import { quote } from "../text/format.js";
import { ENGLISH, type Translatable } from "../text/language.js";
import { type Message, msg } from "../text/message.js";
import { foldName } from "../text/names.js";

interface ListedName {
  readonly line: number;
  readonly name: string;
}

interface NameList {
  readonly names: readonly ListedName[];
  /** Everything that was left out has a warning, except for blank lines. */
  readonly problems: readonly ListProblem[];
}

/** A `Problem` that a teacher reads, and so has a message. */
export type ListProblem = Problem & Translatable;

export function listProblem(
  severity: Problem["severity"],
  line: number | null,
  message: Message,
): ListProblem {
  return { severity, line, message: ENGLISH.format(message), messages: [message] };
}

/** An export may have a title and a date above its header. */
const HEADER_WITHIN_ROWS = 4;

/** Reads names as a teacher pastes them, from a spreadsheet, a register or a document. */
export function readNameList(text: string): NameList {
  const rows = readRows(text);
  const start = rows.slice(0, HEADER_WITHIN_ROWS).findIndex(({ cells }) => cells.some(headingOf));
  const header = rows[start];
  const body = rows.slice(start + 1);
  const columns = header ? headedColumns(header) : likelyColumns(body);
  const problems = [
    ...rows.slice(0, start + 1).map((row) => skipped(row, "list.likeHeading")),
    ...otherColumns(body, columns),
  ];

  const names = new Map<string, ListedName>();
  for (const row of body) {
    const { line, cells, fault } = row;
    const name = columns.flatMap((column) => cells[column] || []).join(" ");
    const first = names.get(foldName(name));
    if (fault) problems.push(listProblem("error", line, fault));
    else if (name === "") problems.push(listProblem("error", line, msg("list.emptyCell")));
    else if (!/[\p{L}\p{N}\p{So}]/u.test(name)) problems.push(skipped(row, "list.noName"));
    else if (cells.join() === header?.cells.join()) problems.push(skipped(row, "list.heading"));
    else if (first) problems.push(repeated(row, first));
    else names.set(foldName(name), { line, name });
  }
  return { names: [...names.values()], problems };
}

function headedColumns({ cells }: Row): number[] {
  const headings = cells.map(headingOf);
  const parts = [...headings.keys()].filter((column) => headings[column] === "part");
  const whole = headings.indexOf("whole");
  if (parts.length > 1 || whole < 0) return parts;
  // Beside "Surname" or "Vorname", a plain "Name" is the other half.
  return [whole, ...parts].sort((a, b) => a - b);
}

/** Without a header, the columns that hold more than numbers, classes and e-mail addresses. */
function likelyColumns(rows: readonly Row[]): number[] {
  const filled = filledColumns(rows);
  const isName = (cell = "") => /\p{L}/u.test(cell) && !/[@\d]/.test(cell);
  const likely = filled.filter((column) => rows.some(({ cells }) => isName(cells[column])));
  return likely.length > 0 ? likely : filled;
}

function filledColumns(rows: readonly Row[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : [])));
  return [...new Set(filled)].sort((a, b) => a - b);
}

function otherColumns(rows: readonly Row[], used: readonly number[]): ListProblem[] {
  const others = filledColumns(rows).filter((column) => !used.includes(column));
  const examples = others.map((column) => rows.find(({ cells }) => cells[column])?.cells[column]);
  if (examples.length === 0) return [];
  const text = quote(examples.join(", "));
  return [listProblem("warning", null, msg("list.otherColumns", { text }))];
}

function repeated(row: Row, { line }: ListedName): ListProblem {
  return listProblem("warning", row.line, msg("list.repeat", { text: quoteRow(row), line }));
}

function skipped(row: Row, key: "list.likeHeading" | "list.noName" | "list.heading"): ListProblem {
  return listProblem("warning", row.line, msg(key, { text: quoteRow(row) }));
}

function quoteRow({ cells }: Row): string {
  return quote(cells.filter(Boolean).join(" "));
}

/** A line of a pasted list that holds something. */
interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** Set where the line cannot be trusted to hold one name. */
  readonly fault?: Message | undefined;
}

const UNCLOSED = msg("list.unclosed");
const CROWDED = msg("list.crowded");

/** Splits line by line, so that one stray quotation mark cannot swallow the names below it. */
function readRows(text: string): Row[] {
  const lines = text.replaceAll("\ufeff", "").split(/\r\n|[\n\r\u2028\u2029]/);
  const delimiter = delimiterOf(lines);
  return lines
    .map((written, index) => ({ line: index + 1, ...split(written, delimiter) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** A comma or a semicolon may stand inside a name, so it separates columns only under a header. */
function delimiterOf(lines: readonly string[]): string {
  if (lines.some((line) => line.includes("\t"))) return "\t";
  const isHeader = (line: string, mark: RegExp) =>
    mark.test(line) && line.split(mark).some(headingOf);
  if (lines.some((line) => isHeader(line, /;/))) return ";";
  // "Surname, first name", with its one comma and a space, heads a single column.
  return lines.some((line) => isHeader(line, /,(?! )|,(?=.*,)/)) ? "," : "\t";
}

function split(written: string, delimiter: string): Omit<Row, "line"> {
  const line = written.replace(/^ +|(?<![\s,;])[\s,;]+$/g, "");
  try {
    const [fields = []] = parse(line, { delimiter, relax_quotes: true });
    const cells = fields.map(cleanCell);
    const isCrowded =
      delimiter === "\t" && cells.length === 1 && /^[^"]*(;|,.*,)/.test(cleanCell(line));
    return { cells, fault: isCrowded ? CROWDED : undefined };
  } catch (error) {
    if (error instanceof CsvError) return { cells: [line], fault: UNCLOSED };
    throw error;
  }
}

function cleanCell(cell: string): string {
  return cell
    .replace(/\s+/g, " ")
    .replace(/^[ ,;]+|(?<![ ,;])[ ,;]+$/g, "")
    .replace(/^(?:\d{1,3}(?:[.):,;] ?| - | )|[-*•–·] )(?=["“']?\p{L})/u, "")
    .replace(/^["“'‘](.+)["”'’]$/, "$1");
}

/** What stands above a column that holds a whole name, or a part of one. */
type Heading = "whole" | "part";

const WHOLE = `name, names, full name, pupil, pupils, pupil name, student, students, student name,
  learner, learner name, child, seeker, seekers, nickname, display name, nom complet, élève, élèves,
  nom de l'élève, schüler, schülerin, namen, nombre completo, alumno, alumna, alumnos, estudiante,
  nome completo, aluno, alunos, studente, alunno, naam, leerling, namn, navn, elev, nimi, uczeń,
  imię i nazwisko, ad soyad, adı soyadı, öğrenci, nama, họ và tên, фио, піб, ученик, ονοματεπώνυμο,
  الاسم, اسم الطالب, שם, नाम, 姓名, 名字, 学生, 氏名, 名前, 이름, 성명`;

const PART = `first name, given name, forename, last name, family name, surname, first, last, nom,
  nom de famille, prénom, vorname, nachname, familienname, nombre, apellido, apellidos, nome,
  sobrenome, apelido, cognome, voornaam, tussenvoegsel, achternaam, förnamn, efternamn, fornavn,
  etternavn, efternavn, etunimi, sukunimi, imię, nazwisko, jméno, příjmení, adı, soyadı, имя,
  фамилия, ім'я, прізвище, όνομα, επώνυμο, 姓, 名`;

const HEADINGS = new Map<string, Heading>([
  ...WHOLE.split(",").map((word) => [lettersOf(word), "whole"] as const),
  ...PART.split(",").map((word) => [lettersOf(word), "part"] as const),
]);

function headingOf(cell: string): Heading | undefined {
  const parts = cell.split(/[,/]/).map(lettersOf);
  // "Surname, first name" heads one column of whole names.
  if (parts.length > 1) return parts.every((part) => HEADINGS.has(part)) ? "whole" : undefined;
  return HEADINGS.get(lettersOf(cell));
}

/** "First name", "first_name" and "Firstname:" are one heading. */
function lettersOf(text: string): string {
  return foldName(text).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
