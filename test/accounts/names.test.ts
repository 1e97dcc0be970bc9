import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { backoffSeconds, withGuess } from "../../src/accounts/backoff.js";
import { parseSeekerName, seekerKeyOf } from "../../src/accounts/name.js";
import { ENGLISH } from "../../src/text/language.js";

describe("a seeker's name", () => {
  it.each([
    ["Ada", " aDA "],
    ["Zoë", "ZOE\u0308"],
    ["Straße", "STRASSE"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["İpek", "ipek"],
    ["Sam", "Ｓａｍ"],
    ["Sam", "S\u200bam"],
    ["Mary Ann", "mary\u00a0 ann"],
    ["O'Neill", "O’Neill"],
  ])("is the same written %s or %s", (one, other) => {
    expect(seekerKeyOf(other)).toBe(seekerKeyOf(one));
  });

  it("keeps its accents, which tell people apart", () => {
    expect(seekerKeyOf("Zoë")).not.toBe(seekerKeyOf("Zoe"));
  });

  it.each(["a", "e\u0301".repeat(32), "李明", "مريم", "👩‍👩‍👧‍👦".repeat(32)])(
    "may be %s",
    (name) => {
      expect(parseSeekerName(name)).toMatchObject({ name: name.normalize() });
    },
  );

  it.each([
    ["", /Type a name/],
    ["\u200b\u3164 ", /Type a name/],
    ["a".repeat(33), /at most 32/],
    [`a${"\u0301".repeat(1000)}`, /at most 32/],
    ["a\0b", /cannot be shown/],
    ["a\u202eb", /cannot be shown/],
  ])("is refused with a reason (%#)", (name, reason) => {
    expect(parseSeekerName(name)).toMatchObject({ refusal: expect.stringMatching(reason) });
  });

  it("has one key whatever its Unicode form", () => {
    const sameKey = (name: string) =>
      seekerKeyOf(name.normalize("NFD")) === seekerKeyOf(name.normalize("NFC"));
    fc.assert(fc.property(fc.string({ unit: "grapheme" }), sameKey));
  });
});

describe("secret words", () => {
  it("come from at least 700 plain words", () => {
    expect(new Set(ENGLISH.secretWords).size).toBeGreaterThanOrEqual(700);
    expect(ENGLISH.secretWords.filter((word) => !/^[a-z]{3,8}$/.test(word))).toEqual([]);
  });
});

describe("guessing", () => {
  const policy = { freeTries: 3, firstWaitSeconds: 5, maxWaitSeconds: 30 };
  const at = "2026-01-01T10:00:00.000Z";
  const later = (seconds: number) => new Date(Date.parse(at) + seconds * 1000);

  it("is free at first, and then the wait doubles up to a bound", () => {
    const waits = [2, 3, 4, 5, 6, 5000].map((count) =>
      backoffSeconds({ count, at }, policy, later(0)),
    );
    expect(waits).toEqual([0, 5, 10, 20, 30, 30]);
  });

  it("may go on once the wait is over, or the clock was put back", () => {
    const waits = [4, 5, -3600].map((time) =>
      backoffSeconds({ count: 3, at }, policy, later(time)),
    );
    expect(waits).toEqual([1, 0, 0]);
  });

  it("is forgotten after a quiet hour", () => {
    expect([60, 3600].map((time) => withGuess({ count: 9, at }, later(time)).count)).toEqual([
      10, 1,
    ]);
  });
});
