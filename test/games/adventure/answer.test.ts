import { describe, expect, it } from "vitest";
import { decimalMarkOf, parseDecimal } from "../../../src/games/adventure/question/decimal.js";
import {
  type AnswerMatching,
  compareAnswer,
} from "../../../src/games/adventure/question/matching.js";

const FORGIVING: AnswerMatching = { exact: false, within: undefined, decimalMark: "." };

const agree = (a: string, b: string, matching: Partial<AnswerMatching> = {}) => [
  compareAnswer(a, b, { ...FORGIVING, ...matching }) === "same",
  compareAnswer(b, a, { ...FORGIVING, ...matching }) === "same",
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
    ["(2, 6)", "(2,6)"],
    ["2, 6", "2,6"],
    ["y = 2x + 1", "y=2 x+1"],
    ["3 x 4", "3x4"],
    ["9 cm", "9cm"],
    ["10² m", "10²m"],
    ["50 %", "50%"],
    ["2,50 m", "2.5m"],
    ["31/10000", "31 / 10,000"],
    ["$1,000", "$ 1000"],
    ["42", "٤٢"],
    ["3.5", "۳٫۵"],
    ["1000", "١٬٠٠٠"],
    ["90 km", "९० km"],
    ["کتاب فارسی", "كتاب فارسي"],
    ["¡Buenos días!", "buenos dias"],
    ["Hola, ¿qué tal?", "hola, que tal"],
    ["نعم", "نعم؟"],
    ["पानी", "पानी।"],
    ["Τι κάνεις;", "τι κανεις"],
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
    ["(2, 6)", "(2.6)"],
    ["(2,600)", "(2600)"],
    ["2, 6", "2.6"],
    ["1 1/2", "11/2"],
    ["version 1.10", "version 1.1"],
    ["x++;", "x++"],
    ["9 cm", "9 mm"],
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
    ["tr", "sınır", "sinir", "other letters"],
    ["tr", "sınır", "SINIR", "same"],
    ["tr", "İzmir", "izmir", "same"],
    ["tr", "kâğıt", "kağıt", "same"],
    ["es", "año", "ano", "other letters"],
    ["es", "¡Mañana será!", "man\u0303ana sera", "same"],
    ["sv", "får", "far", "other letters"],
    ["da", "sø", "so", "other letters"],
    ["pl", "łaska", "laska", "other letters"],
    ["ru", "мой", "мои", "other letters"],
    ["ru", "ёлка", "елка", "same"],
    ["de", "Größe", "GROSSE", "same"],
    ["fr", "cœur brisé", "coeur brise", "same"],
    ["el", "οδός", "ΟΔΟΣ", "same"],
    ["es", "1500", "1,5e3", "same"],
    ["en", "año sınır мой", "ano sinir мои", "same"],
  ])("in %s, %j and %j are: %s", (language, answer, typed, comparison) => {
    expect(compareAnswer(typed, answer, { ...FORGIVING, language })).toBe(comparison);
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
