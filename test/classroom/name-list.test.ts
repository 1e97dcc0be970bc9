import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readNameList } from "../../src/classroom/name-list.js";

const namesIn = (text: string) => readNameList(text).names.map(({ name }) => name);

describe("a pasted list of names", () => {
  it.each([
    ["blank rows and any line ending", "\n Ada Byron \r\n\r\n\t\rBo Li\n"],
    ["a BOM and a header", "\ufeffStudent name\nAda Byron\nBo Li"],
    ["a header in another language", "氏名\nAda Byron\nBo Li"],
    ["a title above the header", "Class 7B\n\nName:\nAda Byron\nBo Li"],
    ["a header on each page", "Name\nAda Byron\nName\nBo Li"],
    ["quotes", '"Ada Byron"\n“Bo Li”'],
    ["trailing separators", 'Name,,\n"Ada Byron",,\nBo Li;\n,,'],
    ["numbering", "1. Ada Byron\n2) Bo Li"],
    ["bullets", "• Ada Byron\n- Bo Li"],
    ["duplicates", "Ada Byron\nBo Li\nADA  BYRON"],
    ["columns", "1\tAda\tByron\t7B\tada@school.example\n2\tBo\tLi\t7B\t"],
    ["headed columns", "No.\tFirst name\tSurname\tHouse\n1\tAda\tByron\tRed\n2\tBo\tLi\tBlue"],
    ["semicolons under a header", "Vorname;Name;Klasse\nAda;Byron;7b\nBo;Li;7b"],
    ["commas under a header", "name,house\nAda Byron,Red\nBo Li,Blue"],
    ["spaced commas under a header", "First, Last, Class\nAda, Byron, 7B\nBo, Li, 7B"],
  ])("is read with %s", (_, text) => {
    expect(namesIn(text)).toEqual(["Ada Byron", "Bo Li"]);
    expect(readNameList(text).problems.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  it.each(["Lovelace, Ada", "O'Neill", "'Aisha", "R2-D2", "007", "🦊", 'Ada "Ace" B'])(
    "keeps %s whole",
    (name) => {
      expect(namesIn(`Surname, first name\n${name}`)).toEqual([name]);
    },
  );

  it("warns of everything that it leaves out", () => {
    expect(readNameList("Name\tHouse\nAda\tRed\n\nada\tBlue\n---").problems).toMatchObject([
      { line: 1, message: expect.stringContaining('"Name House"') },
      { line: null, message: expect.stringContaining('"Red"') },
      { line: 4, message: expect.stringContaining("repeats line 2") },
      { line: 5, message: expect.stringContaining("no name") },
    ]);
  });

  it.each(['Ada\n"Bo\nCy', "Ada\nBo, Cy, Di", "Ada\nBo; Cy", "Name\tHouse\n\tRed"])(
    "does not guess at line 2 of %j",
    (text) => {
      const errors = readNameList(text).problems.filter(({ severity }) => severity === "error");
      expect(errors.map(({ line }) => line)).toEqual([2]);
    },
  );

  it("is read whatever it holds", () => {
    const piece = fc.constantFrom("Name", "Ada", '"', ",", ";", "\t", "\n", " ", "1.", "\0");
    fc.assert(fc.property(fc.array(piece), (pieces) => !namesIn(pieces.join("")).includes("")));
  });
});
