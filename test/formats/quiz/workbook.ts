import { strToU8, zipSync } from "fflate";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** By their indexes: general, a percentage, a day and month, a fraction, a price, and thousands. */
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;0.00"/></numFmts>
<cellXfs>${[0, 9, 16, 12, 164, 3].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;

/** A cell is a string, a number, a boolean, or `[attributes, xml]`. */
function writeCell(cell, address: string): string {
  const write = (attributes, xml) => `<c r="${address}" ${attributes}>${xml}</c>`;
  if (Array.isArray(cell)) return write(cell[0], cell[1]);
  if (typeof cell === "string") return write('t="inlineStr"', `<is><t>${cell}</t></is>`);
  return write(typeof cell === "boolean" ? 't="b"' : "", `<v>${Number(cell)}</v>`);
}

function writeRows(rows): string {
  const writeRow = (cells, number) =>
    cells.map((cell, column) => writeCell(cell, `${"ABCDEFGHIJ"[column]}${number}`)).join("");
  return rows
    .map((cells, index) => `<row r="${index + 1}">${writeRow(cells, index + 1)}</row>`)
    .join("");
}

/** An .xlsx file. Each sheet is its rows, or the XML of its rows. */
export function makeWorkbook(sheets, otherFiles = {}): Uint8Array {
  const entries = Object.entries(sheets);
  const each = (write) => entries.map(([name], index) => write(name, index)).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, id) => `<sheet name="${name}" r:id="s${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="s${id}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(
      entries.map(([, rows], id) => [
        `xl/worksheets/sheet${id}.xml`,
        `<worksheet><sheetData>${typeof rows === "string" ? rows : writeRows(rows)}</sheetData></worksheet>`,
      ]),
    ),
    ...otherFiles,
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
