import { describe, expect, it } from "vitest";
import {
  type AnswerMatching,
  decimalMarkOf,
  matchesAnswer,
  parseDecimal,
} from "../../../src/games/adventure/question/question.js";

const FORGIVING: AnswerMatching = { exact: false, within: undefined, decimalMark: "." };

const agree = (a: string, b: string, matching: Partial<AnswerMatching> = {}) => [
  matchesAnswer(a, b, { ...FORGIVING, ...matching }),
  matchesAnswer(b, a, { ...FORGIVING, ...matching }),
];

describe("answers", () => {
  it.each([
    ["Paris", "pARIS"],
    ["Straße", "STRASSE"],
    ["İzmir", "izmir"],
    ["café", "cafe"],
    ["Łódź", "lodz"],
    ["Œuvre", "oeuvre"],
    ["ﬁsh", "fish"],
    ["H₂O", "h2o"],
    ["New York", "  new \u00a0 york "],
    ["it's", "it’s"],
    ["it's", "it´s"],
    ['"Hi"', "“hi”"],
    ['6"', "6″"],
    ["yes", "Yes."],
    ["yes", "yes ?!"],
    ["10² m", "10²  M"],
    ["1½", "1 1/2"],
    ["5,015", "5015"],
    ["5 015", "5015"],
    ["5\u202f015", "5'015"],
    ["1,00,000", "100000"],
    ["1.234.567", "1,234,567"],
    ["1.000,5", "1,000.5"],
    ["0.5", "0,5"],
    ["0.5", ".50"],
    ["0.125", "0,125"],
    ["3.141 59", "3.14159"],
    ["12", "12."],
    ["5", "+5"],
    ["-5", "−5"],
    ["0", "-0.0"],
    ["1500", "1.5E3"],
    ["0.002", "2e-3"],
    ["007", "007"],
  ])("%j is %j", (a, b) => {
    expect(agree(a, b)).toEqual([true, true]);
  });

  it.each([
    ["12", "112"],
    ["5", "-5"],
    ["5", ".5"],
    ["C", "C++"],
    ["bottle", "a bottle"],
    ["ice cream", "icecream"],
    ["x²", "x2"],
    ["10³", "103"],
    ["Na⁺", "Na+"],
    ["=", "≠"],
    ["?", "!"],
    ["かき", "かぎ"],
    ["1½", "11/2"],
    ["007", "7"],
    ["007", "007.0"],
    ["1 2 3", "123"],
    ["1,2,3", "123"],
    ["1.5 2", "1.52"],
    ["9007199254740993", "9007199254740992"],
    ["1e999", "2e999"],
  ])("%j is not %j", (a, b) => {
    expect(agree(a, b)).toEqual([false, false]);
  });

  it.each([
    ["en", "1,500", "1500"],
    ["en", "1.500", "1.5"],
    ["fr", "1,500", "1.5"],
    ["de", "1.500", "1500"],
    ["de-CH", "1.500", "1.5"],
    ["xx", "1,500", "1500"],
  ])("in %s, %j is %j", (language, a, b) => {
    expect(agree(a, b, { decimalMark: decimalMarkOf(language) })).toEqual([true, true]);
  });

  it.each([
    ["0.3", "0.1", "0.4", true],
    ["0.3", "0.1", "0.41", false],
    ["-1", "2", "1", true],
    ["3e8", "1e7", "299 792 458", true],
    ["7", "1", "007", false],
    ["seven", "1", "Seven", true],
  ])("%s within %s takes %j: %s", (answer, tolerance, typed, right) => {
    expect(agree(answer, typed, { within: parseDecimal(tolerance, ".") })).toEqual([right, right]);
  });

  it.each([
    ["Café", " Cafe\u0301 ", true],
    ["Café", "café", false],
    ["Café", "Cafe", false],
    ["Yes", "Yes.", false],
    ["0.5", "0.50", false],
  ])("exactly %j takes %j: %s", (answer, typed, right) => {
    expect(agree(answer, typed, { exact: true })).toEqual([right, right]);
  });
});
