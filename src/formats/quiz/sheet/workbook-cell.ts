import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { format, getFormatFromId, isDateFormat } from "numfmt";
import { quoteInTex, toTexScript, toUnicodeScript } from "../scripts.js";

/* A workbook's cell as the teacher sees it: "25%" and "1/2", where the file has 0.25 and 0.5. */

export interface NumberStyles {
  readonly formats: readonly string[];
  /** Whether dates count from 1904, as they did on a Mac. */
  readonly is1904: boolean;
}

/** This format shows a date as the reader's own computer does. */
const LOCAL_DATE_FORMAT = "14";

/** The number format of each style, in order. */
export function parseNumberFormats(styles: string): string[] {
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
export const DOUBTFUL = "\ufdd0";

const DAYS_FROM_1900_TO_1904 = 1462;

/** No spreadsheet takes a longer number format. */
const MAX_FORMAT_LENGTH = 255;

/** The commas of "1,250" are dropped, since a game in French or German would read a decimal. */
const GROUPED_NUMBER = /^-?\d{1,3}(?:,\d{3})+(?:\.\d+)?$/;

export function readAttribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1];
}

/** A cell's type and XML, with a number as the text that it shows. An empty cell has neither. */
export function showCell(tag: string, inside: string, { formats, is1904 }: NumberStyles) {
  const asText = (xml: string) => ({ type: "str", inside: `<v>${xml}</v>` });
  const type = readAttribute(tag, "t") ?? "n";
  const value = /<v\b[^<>]*>([^<]+)/.exec(inside)?.[1];
  const formula = /<f\b[^<>]*>([^<]+)/.exec(inside)?.[1];
  if (type === "e" || (formula && !value && type === "n")) {
    return asText(DOUBTFUL + (formula ? `=${formula}` : value));
  }
  if (type === "inlineStr") return inside.includes("<t") ? { type, inside } : undefined;
  if (!value) return undefined;
  if (type === "d") return asText(DOUBTFUL + value.replace(/T00:00:00.*/, ""));
  if (type !== "n") return { type: /^[sb]$/.test(type) ? type : "str", inside: `<v>${value}</v>` };

  const code = formats[Number(readAttribute(tag, "s") ?? 0)] ?? "General";
  // A spreadsheet keeps 15 digits, so that 0.1 + 0.2 shows as 0.3.
  const number = Number(Number(value).toPrecision(15));
  if (/^(?:General|@)$/i.test(code) || code.length > MAX_FORMAT_LENGTH) return asText(`${number}`);
  const isDate = isDateFormat(code);
  const serial = isDate && is1904 ? number + DAYS_FROM_1900_TO_1904 : number;
  const shown = format(code, serial, { throws: false })
    .replace(GROUPED_NUMBER, (digits) => digits.replaceAll(",", ""))
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
  return asText(isDate ? DOUBTFUL + shown : shown);
}

const SCRIPT_RUN =
  /(<vertAlign val="(sup|sub)\w+"\s*\/>(?:<\w+ [^<>]*\/>){0,9}<\/rPr><t\b[^<>]*>)([^<]+)/g;

/** Rewrites the raised and lowered parts of a cell's text, since only its characters are read. */
export function showScripts(xml: string): string {
  return xml.replace(SCRIPT_RUN, (_, tags: string, script: "sup" | "sub", text: string) => {
    const formula = `\\(${toTexScript(quoteInTex(text.replace(/&\w+;/g, " ")), script)}\\)`;
    return tags + (toUnicodeScript(text, script) ?? formula);
  });
}
