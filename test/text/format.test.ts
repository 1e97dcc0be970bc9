import { describe, expect, it } from "vitest";
import { formatList, quote, truncateAtWord } from "../../src/text/format.js";

describe("a quotation that is cut short", () => {
  it.each([
    [58, "🔔…"],
    [59, "…"],
  ])("keeps all or none of an emoji after %d letters", (count, end) => {
    const letters = "a".repeat(count);
    expect(quote(`${letters}🔔 rings`)).toBe(`"${letters}${end}"`);
  });
});

describe("truncateAtWord", () => {
  it.each([
    ["one two three", 13, "one two three"],
    ["one two three", 12, "one two…"],
    ["Hall · The Vault", 10, "Hall…"],
    ["🔔🔔🔔🔔", 6, "🔔🔔…"],
  ])("shortens %j to at most %d characters as %j", (text, length, expected) => {
    expect(truncateAtWord(text, length)).toBe(expected);
  });
});

describe("formatList", () => {
  it.each([
    [[], undefined, ""],
    [["a"], undefined, "a"],
    [["a", "b", "c"], undefined, "a, b and c"],
    [["a", "b", "c"], 3, "a, b and c"],
    [["a", "b", "c", "d", "e"], 2, "a, b and 3 more"],
  ])("writes %j, naming at most %s, as %j", (words, max, expected) => {
    expect(formatList(words, max)).toBe(expected);
  });
});
