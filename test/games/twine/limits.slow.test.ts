import { describe, expect, it } from "vitest";
import { StoryReader } from "../../support/story.js";

const ON = " [[On]]\n:: On\nStill here.";
const LONG = '(set: $s to (str-repeated: 60000, "x"))';

describe("a story that would hang a server or swell a save", () => {
  it.each([
    ["displays itself", '(display: "Loop")', "50 passages or strings deep"],
    ["displays itself twice over", '(display: "Fork")', "too much work"],
    ["prints itself", '(set: $s to "$s")$s', "50 passages or strings deep"],
    ["reruns itself", "|a>[(rerun: ?a)]", "shows itself"],
    ["calls its own macro", "(set: $m to (macro: [(output-data: ($m:))]))($m:)", "nested"],
    [
      "calls its own macro from hooks",
      `(set: $m to (macro: [${"(if: true)[".repeat(20)}($m:)${"]".repeat(20)}]))($m:)`,
      "nested",
    ],
    [
      "calls its own macro from an array",
      `(set: $a to ${"(a:".repeat(29)}"($m:)"${")".repeat(29)}, $m to (macro: [$a]))($m:)`,
      "nested",
    ],
    ["gives a lambda itself", "(set: $f to _x via (sorted: $f, 1))(sorted: $f, 1)", "nested"],
    ["describes a passage by itself", '(metadata: "me", (passage:))', "nested"],
    ["ranks a storylet by itself", "(storylet: when true)(urgency: (open-storylets:))", "nested"],
    [
      "loops in a loop",
      "(for: each _a, ...(range: 1, 999))[(for: each _b, ...(range: 1, 999))[.]]",
      "too much work",
    ],
    ["asks for a vast range", "(range: 1, 1000000000000)", "A value can hold"],
    [
      "doubles a string",
      '(set: $s to "ab")(for: each _n, ...(range: 1, 40))[(set: $s to it + it)]',
      /A value can hold|too much work/,
    ],
    [
      "doubles an array",
      "(set: $a to (a: 1))(for: each _n, ...(range: 1, 40))[(set: $a to (a: it, it))]",
      "A value can hold",
    ],
    ["copies a long string about", `${LONG}(set: $t to $s)`, "no room for $t"],
    [
      "rolls without end",
      "(for: each _n, ...(range: 1, 6000))[(set: _r to (random: 1, 6))]",
      "use chance",
    ],
    ["spawns timers", '(set: $s to "(after: 1s)[$s$s]")$s', /too much work|^$/],
  ])("shows an error and plays on, if it %s", (_case, passage, error) => {
    const parts = '\n:: Loop\n(display: "Loop")\n:: Fork\n(display: "Fork")(display: "Fork")';
    const reader = new StoryReader(passage + ON + parts);
    expect(reader.errors.join(" ")).toMatch(error);
    expect(JSON.stringify(reader.progress).length).toBeLessThan(20_000);
    expect(reader.click("On").text).toBe("Still here.");
    expect(JSON.stringify(reader.progress).length).toBeLessThan(500_000);
  });

  it.each([
    ["counts its links", "", "x(set: _n to exits)"],
    ["makes a long changer", LONG, "(set: _c to (font: $s))"],
    ["names hooks at length", LONG, "(set: _h to (hooks-named: $s))"],
    ["names a slot at length", LONG, "(set: _ok to (save-game: $s))"],
    ["names a passage at length", LONG, "(set: _p to (passage: $s))"],
    ["uses a long changer", "(set: $c to (hidden:) + (for: each _x, ...(range: 1, 9000)))", "$c[]"],
    ["uses a long command", "(set: $c to (ignore: ...(range: 1, 9000)))", "$c"],
    ["hides a long command", "(set: $c to (print: (range: 1, 9000)))", "(hidden:)$c"],
    ["passes over a long gap", "", `(hidden:)${"\n".repeat(9000)}[]`],
    ["links to a long hook", "", `(link: "a")[${"\n".repeat(9000)}]`],
  ])("counts the work of a loop that %s", (_case, before, round) => {
    const reader = new StoryReader(`${before}(for: each _n, ...(range: 1, 2000))[${round}]${ON}`);
    expect(reader.errors).toEqual([expect.stringContaining("too much work")]);
    expect(reader.click("On").text).toBe("Still here.");
  });

  it.each([
    '(go-to: "B") [[On]]\n:: B\n(go-to: "Start") [[On]]',
    '(event: when true)[(go-to: "Start")] [[On]]',
    "(event: when true)[(restart:)] [[On]]",
  ])("stops passages that send the seeker round in a ring: %j", (ring) => {
    const reader = new StoryReader(`${ring}\n:: On\nOut.`);
    expect(reader.errors).toEqual([expect.stringContaining("without end")]);
    expect(reader.click("On").text).toBe("Out.");
  });

  it("runs no timer that the limit on work stopped half-way", () => {
    const timers = "(for: each _n, ...(range: 1, 3000))[(after: 1s)[]]";
    const reader = new StoryReader(`(link: "start")[${timers}]${ON}`).click("start");
    expect(reader.errors).toContainEqual(expect.stringContaining("too much work"));
    expect(reader.click("On").text).toBe("Still here.");
  });

  it("lets a macro call itself 80 times over", () => {
    const count = "[(if: _n is 0)[(out-data: 0)](out-data: 1 + ($f: _n - 1))]";
    expect(new StoryReader(`(set: $f to (macro: num-type _n, ${count}))($f: 80)`).text).toBe("80");
  });

  it("lets a ring that does end run its course", () => {
    expect(new StoryReader('(set: $n to it + 1)(if: $n < 500)[(go-to: "Start")]$n').text).toBe(
      "500",
    );
  });

  it("refuses more clicks on a page that has had too many, but lets the seeker leave", () => {
    const reader = new StoryReader(`(link-repeat: "tap")[(set: $n to it + 1)]${ON}`);
    reader.progress = { ...reader.progress, deeds: Array(1000).fill({ move: "tap" }) };
    expect(reader.reload().attempt("tap")).toContain("cannot take any more");
    expect(reader.click("On").progress.entry.variables).toEqual({ $n: 1000 });
  });

  it("keeps a long history short, and still counts every visit", () => {
    const reader = new StoryReader(
      '(print: visits) (print: (history:) contains "Gate") [[Start]] [[Gate]]\n:: Gate\n[[Start]]',
    );
    reader.click("Gate").click("Start");
    for (let round = 0; round < 400; round++) reader.click("Start");
    expect(reader.text).toBe("402 true Start Gate");
    expect(JSON.stringify(reader.progress).length).toBeLessThan(2500);
  });

  it("refuses a field that is too long, and an option that is not in the list", () => {
    const reader = new StoryReader(`(input: bind $a)(dropdown: bind $b, "x", "y")${ON}`);
    expect(reader.attempt("On", { answer: "a".repeat(2001) })).toContain("2,000 characters");
    expect(reader.attempt("On", { "answer-2": "z" })).toContain("one of the options");
  });
});
