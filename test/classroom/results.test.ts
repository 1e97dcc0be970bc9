import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { streamResultsCsv } from "../../src/classroom/results.js";
import { oopCavern } from "../../src/games/cavern/cavern.js";
import { loadLanguage } from "../../src/runtime/load-language.js";

/** The cells of a seeker whose name, group and one achievement are all this text. */
async function cellsOf(text: string, tag = "en"): Promise<string[]> {
  const member = { key: "a", name: text, group: text, achievements: [text], tallies: [], runs: [] };
  const options = { delimiter: ",", withMatches: false, language: loadLanguage(tag) };
  let csv = "";
  for await (const chunk of streamResultsCsv([member], [oopCavern], options)) csv += chunk;
  const [, row] = parse(csv, { bom: true });
  return [row[0], row[1], row.at(-1)];
}

describe("text in the results", () => {
  it.each([
    ...["7-2", "7/2", "7.2", "7 - 2", "2026-03-02", "May 4", "4 May", "SEPT2", "1-Mar", "Jan 2026"],
    ...["5E1", "5e+1", "007", "1.10", "1,000", "123456789012", "50%", "$5", "(5)", "1 1/2", "-5"],
    ...["9:30", "9 AM", "9pm", "7 A", "True", "false", "٧"],
  ])("gets one apostrophe if a spreadsheet would convert it: %s", async (text) => {
    expect(await cellsOf(text)).toEqual(Array(3).fill(`'${text}`));
  });

  it.each([
    ...["", "7", "2026", "7B", "7A", "7 B", "5E", "E1", "B1", "7-B", "Year 7", "Year 7-2", "3eme"],
    ...["May", "April May", "Jan", "Mark 2", "Ada 2", "Trueman", "O'Neil", "李明", "7年2組", "..."],
  ])("is otherwise unchanged: %s", async (text) => {
    expect(await cellsOf(text)).toEqual(Array(3).fill(text));
  });

  it("is tested for the months of the reader's language too", async () => {
    expect((await cellsOf("4 août", "fr"))[0]).toBe("'4 août");
    expect((await cellsOf("4 août", "en"))[0]).toBe("4 août");
  });
});
