import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nameInRow, parseNameTable, suggestTicks } from "../../src/classroom/name-list.js";

function suggestedNames(text) {
  const table = parseNameTable(text);
  if ("refusal" in table) return [];
  const { columns, rows } = suggestTicks(table);
  return rows.map((index) => nameInRow(table[index], columns));
}

describe("the ticks that are suggested for a pasted list", () => {
  it.each([
    ["blank rows and any line ending", "\n Ada Byron \r\n\r\n\t\rBo Li\n"],
    ["a BOM and a header", "\ufeffStudent name\nAda Byron\nBo Li"],
    ["a header in another language", "الاسم\nAda Byron\nBo Li"],
    ["a title above the header", "Class 7B\n\nName:\nAda Byron\nBo Li"],
    ["a header on each page", "Name\nAda Byron\nName\nBo Li"],
    ["quotes", '"Ada Byron"\n“Bo Li”'],
    ["trailing separators", 'Name,,\n"Ada Byron",,\nBo Li;\n,,'],
    ["numbering", "1. Ada Byron\n2) Bo Li"],
    ["bullets", "• Ada Byron\n- Bo Li"],
    ["duplicates", "Ada Byron\nBo Li\nADA  BYRON"],
    ["columns", "1\tAda\tByron\t7B\tada@school.example\n2\tBo\tLi\t7B\t"],
    ["headed columns", "No.\tFirst name\tSurname\tHouse\n1\tAda\tByron\tRed\n2\tBo\tLi\tBlue"],
    ["semicolons", "Vorname;Name;Klasse\nAda;Byron;7b\nBo;Li;7b"],
    ["commas", "name,house\nAda Byron,Red\nBo Li,Blue"],
    ["spaced commas", "First, Last, Class\nAda, Byron, 7B\nBo, Li, 7B"],
    ["a heading of two words", "Surname Forename\tGender\tReg\nAda Byron\tF\t7B\nBo Li\tM\t7B"],
    [
      "headings with remarks",
      "First Name [Required],Last Name [Required],Email\nAda,Byron,a@b.c\nBo,Li,b@b.c",
    ],
    [
      "a gradebook's rows",
      "Student,ID,Login,Section,Quiz\n  Points Possible,,,,10\n,,,,Manual\nAda Byron,1,ab,P1,4\nBo Li,2,bl,P1,5",
    ],
    ["a row of totals", "First name,Last name,Score\nAda,Byron,4\nBo,Li,7\nTotal,,11"],
    ["a cell of two lines", 'Name\tNotes\nAda Byron\t"Front row\nLeft-handed"\nBo Li\t'],
  ])("take the two pupils from one with %s", (_, text) => {
    expect(suggestedNames(text)).toEqual(["Ada Byron", "Bo Li"]);
  });

  it("take a pupil whose name might be a heading", () => {
    expect(suggestedNames("Ida\tVale\nSam\tChild\nAl\tFord")).toEqual([
      "Ida Vale",
      "Sam Child",
      "Al Ford",
    ]);
  });

  it.each(["Lovelace, Ada", "O'Neill", "'Aisha", "R2-D2", "007", "🦊", 'Ada "Ace" B'])(
    "keep %s whole",
    (name) => {
      expect(suggestedNames(`Surname, first name\n${name}`)).toEqual([name]);
    },
  );

  it("never take an empty name, whatever is pasted", () => {
    const piece = fc.constantFrom("Name", "Ada", '"', ",", ";", "\t", "\n", " ", "1.", "\0");
    fc.assert(
      fc.property(fc.array(piece), (pieces) => !suggestedNames(pieces.join("")).includes("")),
    );
  });
});

it("a list with an open quotation mark is refused", () => {
  expect(parseNameTable('Ada\n"Bo\nCy').refusal).toContain("never closed");
});
