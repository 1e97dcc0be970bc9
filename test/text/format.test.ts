import { describe, expect, it } from "vitest";
import { quote } from "../../src/text/format.js";

describe("a quotation that is cut short", () => {
  it.each([
    [58, "🔔…"],
    [59, "…"],
  ])("keeps all or none of an emoji after %d letters", (count, end) => {
    const letters = "a".repeat(count);
    expect(quote(`${letters}🔔 rings`)).toBe(`"${letters}${end}"`);
  });
});
