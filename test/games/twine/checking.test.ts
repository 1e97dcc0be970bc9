import { describe, expect, it } from "vitest";
import { check } from "../../../src/checker/check.js";
import { withQuests } from "../../../src/quests/quest-game.js";
import { times } from "../../checker/checked.js";
import { examplesIn } from "../../support/manual.js";
import { StoryReader, storyOf } from "../../support/story.js";

const WIN = "\n:: Win [win]\nYou win.";
const checked = (twee: string) => check(withQuests(storyOf(twee), []));
const labels = (route: readonly { label: string }[] | null) => route?.map(({ label }) => label);

describe("the checker on a story", () => {
  it.each([
    [
      "a variable",
      "(if: $key is 1)[[Win]] [[Shed]]\n:: Shed\n(set: $key to 1)[[Start]]",
      ["Shed", "Start", "Win"],
    ],
    [
      "a click",
      'A mat. (click: "mat")[(set: $key to 1)] (link-repeat: "door")[(if: $key is 1)[(go-to: "Win")]]',
      ["mat", "door"],
    ],
    [
      "words that a link reveals",
      '(link: "look")[a mat] (click-goto: "mat", "Win")',
      ["look", "mat"],
    ],
    [
      "three clicks on one word",
      'bell (click: "bell")[a](click: "bell")[b](click: "bell")[ [[Win]] ]',
      ["bell", "bell", "bell", "Win"],
    ],
    ["visits", "(if: visits > 2)[[Win]] [[Start]]", ["Start", "Start", "Win"]],
    [
      "visits that an earlier macro left in it",
      "(if: visits is 1)[Hi.](else-if: it > 4)[ [[Win]] ] [[Start]]",
      ["Start", "Start", "Start", "Start", "Win"],
    ],
    [
      "history that an earlier macro left in it",
      '(if: (history:) contains "Win")[Hi.](else-if: it contains "A")[ [[Win]] ] [[B]]\n:: B\n[[Start]] [[A]]\n:: A\n[[B]]',
      ["B", "A", "B", "Start", "Win"],
    ],
    [
      "a roll that an earlier macro left in it",
      "(if: (random: 1, 6) > 0)[Hi.](if: it > 2)[(if: it is 6)[[Win]] ] [[Start]]",
      ["Win"],
    ],
    [
      "merged dice that an earlier macro left in it",
      '(set: $r to (random: 1, 6))(if: $r is 1)[(display: "A")](else-if: it is 6)[ [[Win]] ] [[Start]]\n:: A\nOne.',
      ["Win"],
    ],
    ["turns", "(if: turns is 3)[[Win]] (if: turns < 3)[[Start]]", ["Start", "Start", "Win"]],
    [
      "history",
      '(if: (history:) contains "Shed")[[Win]] [[Shed]]\n:: Shed\n[[Start]]',
      ["Shed", "Start", "Win"],
    ],
    ["every roll", "(if: (random: 1, 20) is 20)[[Win]] [[Start]]", ["Win"]],
    [
      "a link kept in a string",
      '(set: $door to "[[Win]]")[[Hall]]\n:: Hall\n$door',
      ["Hall", "Win"],
    ],
    [
      "a variable that a string names",
      '(set: $to to "Win", $door to "[[on->$to]]")[[Hall]]\n:: Hall\n$door',
      ["Hall", "on"],
    ],
    [
      "a cycling link",
      '(cycling-link: bind $c, "a", "b", "c")(link-repeat: "try")[(if: $c is "c")[(go-to: "Win")]]',
      ["a", "b", "try"],
    ],
    [
      "a dropdown",
      '(dropdown: bind $c, "a", "b")[[Hall]]\n:: Hall\n(if: $c is "b")[[Win]] [[Start]]',
      ["Hall (choosing b)", "Win"],
    ],
    [
      "words that a variable shows",
      '(set: $c to (either: "moss", "door"))[[Hall]]\n:: Hall\n$c (click-goto: "door", "Win") [[Start]]',
      ["Hall", "door"],
    ],
    [
      "a comparison that borrows the history",
      '(if: (history:) contains "A" and "B")[[Win]] [[A]] [[B]]\n:: A\n[[Start]]\n:: B\n[[Start]]',
      ["A", "Start", "B", "Start", "Win"],
    ],
    [
      "a roll before a dialog",
      '(set: $n to (random: 0, 1))(alert: "Hm.")(if: $n is 1)[[Win]] [[Start]]',
      ["OK", "Win"],
    ],
    [
      "an else beyond bold text",
      "''(if: $key is 0)[Locked.]'' (else:)[[Win]] [[Shed]]\n:: Shed\n(set: $key to 1)[[Start]]",
      ["Shed", "Start", "Win"],
    ],
    [
      "a hook that is a link only while it has words",
      '|a>[(if: $key is 1)[door]](click-goto: ?a, "Win") [[Shed]]\n:: Shed\n(set: $key to 1)[[Start]]',
      ["Shed", "Start", "door"],
    ],
    ["a link to a passage that is picked", '(link-reveal-goto: "on", (either: "Win"))[]', ["on"]],
    ["a link with a style", '(link-reveal-goto: "Win", (font: "mono") + (size: 2))[]', ["Win"]],
    ["a link with nothing after its arrow", "[[Win->]]", ["Win"]],
    ["a confirm", '(unless: (confirm: "Stay?"))[[Win]] [[Start]]', ["Cancel", "Win"]],
    ["a timer", '(after: 3s)[(go-to: "Win")]', ["Continue"]],
    [
      "a footer's link",
      "(if: $key is 1)[[Win]] [[Shed]]\n:: Shed\n(set: $key to 1)\n:: Foot [footer]\n[[Start]]",
      ["Shed", "Start", "Win"],
    ],
    [
      "a custom macro",
      "(set: $has to (macro: [(output-data: $key is 1)]))[[Hall]]\n:: Hall\n(if: ($has:))[[Win]] [[Shed]]\n:: Shed\n(set: $key to 1)[[Hall]]",
      ["Hall", "Shed", "Hall", "Win"],
    ],
  ])("follows %s", async (_case, story, route) => {
    const report = await checked(story + WIN);
    expect([report.verdict, report.findings, labels(report.shortest)]).toEqual([
      "sound",
      [],
      route,
    ]);
  });

  it("gives a route that can be played", async () => {
    const story = `(dropdown: bind $c, "a", "b")(link: "answer")[(if: $c is "b")[(go-to: "Win")](else:)[ [[Start]] ]]${WIN}`;
    const reader = new StoryReader(story);
    for (const { move, fields } of (await checked(story)).shortest ?? []) {
      reader.click(
        reader.scene.moves.findIndex(({ id }) => id === move),
        fields,
      );
    }
    expect(reader.scene.ending).toBe("win");
  });

  it.each([
    ["a score that is only shown", "(set: $n to it + 1)$n (if: $n > 3)[Again?] [[Start]] [[Win]]"],
    ["a name that is only shown", '(set: $name to (prompt: "Name?", ""))[[Go, $name->Win]]'],
    ["chance that is only shown", `${times(30, () => '(either: "a", "b", "c")')}[[Win]]`],
    ["links that only show words", `${times(30, (n) => `(link: "${n}")[word]`)}[[Win]]`],
    ["a link that can be clicked for ever", '(link-repeat: "tap")[(set: $n to it + 1)$n] [[Win]]'],
    ["a counter that is divided", "(set: $n to it + 1)(if: $n / 10 < 9)[[Start]] [[Win]]"],
    ["a counter with a limit", "(set: $n to it + 1)(if: $n < 300)[[Start]] (if: $n is 300)[[Win]]"],
    [
      "answers that are marked and forgotten",
      `[[Q1]]${times(30, (n) => `\n:: Q${n}\n(link: "a")[(set: $q${n} to 1)(go-to: "M${n}")](link: "b")[(go-to: "M${n}")]\n:: M${n}\n(if: $q${n} is 1)[(set: $score to it + 1)][[Q${n + 1}]]`)}\n:: Q31\n(if: $score > 20)[[Win]] [[Bye]]\n:: Bye\nBye.`,
    ],
  ])("proves a story with %s", async (_case, story) => {
    const report = await checked(story + WIN);
    expect([report.verdict, report.gaps]).toEqual(["sound", []]);
    expect(report.states).toBeLessThan(3000);
  });

  it.each([
    [
      "a counter",
      "(set: $n to it + 1)[[Start]] (if: $n > 3)[[Win]]",
      "$n decides what happens, and seems unbounded",
    ],
    [
      "a counter on one page",
      '(link-repeat: "tap")[(set: $n to it + 1)(if: $n is 3)[ [[Win]] ]]',
      "$n decides",
    ],
    [
      "two counters",
      "(if: $a > $b)[[Win]] [[A]] [[B]]\n:: A\n(set: $a to it + 1)[[Start]]\n:: B\n(set: $b to it + 1)[[Start]]",
      "seems unbounded",
    ],
    [
      "a growing list",
      '(set: $bag to (a:))[[A]]\n:: A\n(set: $bag to it + (a: "x"))[[A]] (if: $bag contains "x")[[Win]]',
      "$bag decides",
    ],
    [
      "a prompt",
      '(if: (prompt: "Word?", "") is "moss")[[Win]] [[Start]]',
      'types into the prompt in "Start"',
    ],
    [
      "an input",
      '(input: bind $w)[[Door]]\n:: Door\n(if: (lowercase: $w) is "moss")[[Win]] [[Start]]',
      "types into $w",
    ],
    [
      "the story's script",
      "[[Win]]\n:: Code [script]\nState.variables.key = 1;",
      "JavaScript touches the story's state",
    ],
    [
      "a passage's script",
      "<script>$key = 1</script>(unless: $key is 1)[[Win]]",
      'A script in "Start"',
    ],
    ["a number to type", '(print: (num: (prompt: "Age?", "ten")))[[Win]]', "can cause an error"],
    [
      "an it from outside its hook",
      '(if: $n is 0)[Hi.](link: "go")[(if: it is 0)[[Win]] ]',
      '"it" in "Start"',
    ],
    ["a name in pieces", '(set: $n to "a")(print: "$" + $n)[[Win]]', "name of a variable"],
    ["an unsupported macro", "(if: (weekday:) is 'Monday')[[Win]] [[Win]]", "unsupported"],
  ])("leaves unproven, though it finds the win, a story with %s", async (_case, story, reason) => {
    const report = await checked(story + WIN);
    expect([report.verdict, report.gaps]).toEqual(["unproven", [expect.stringContaining(reason)]]);
    expect(report.shortest).not.toBeNull();
  });

  it("takes no notice of a script that leaves the state alone", async () => {
    const report = await checked(`[[Win]]${WIN}\n:: Code [script]\ndocument.title = "A tale";`);
    expect(report.verdict).toBe("sound");
  });

  it.each([
    [
      "story-error",
      "Hall",
      5,
      ["Hall"],
      "[[Hall]] [[Win]]\n:: Hall\nFine.\n(print: 1 / 0) [[Start]]",
    ],
    ["story-error", "Hop", 4, ["Hop"], '[[Hop]]\n:: Hop\n(set: $x to "a" + 1)(go-to: "Win")'],
    ["story-error", "Start", 2, ["try"], '(link: "try")[(oops:)] [[Win]]'],
    ["story-error", "Start", 2, [], '(go-to: "Nowhere") [[Win]]'],
    [
      "story-error",
      "Hall",
      4,
      ["Hall"],
      "[[Shed]] [[Hall]]\n:: Hall\n(if: $lit)[Bright.] [[Win]]\n:: Shed\n(set: $lit to true)[[Hall]]",
    ],
    ["empty-passage", "Hall", 3, ["Hall"], "[[Hall]] [[Win]]\n:: Hall\n"],
    ["broken-link", "Start", 2, [], "[[Hal]] [[Win]]"],
    [
      "broken-link",
      "Hall",
      4,
      ["Hall"],
      '(set: $to to "Lost")[[Hall]]\n:: Hall\n[[on->$to]] [[Win]]',
    ],
    ["soft-lock", "Pit", 3, ["Pit"], "[[Pit]] [[Win]]\n:: Pit\n[[Pit]] (if: $rope is 1)[[Start]]"],
    ["unreachable", "Attic", 3, [], "[[Win]] (if: false)[[Attic]]\n:: Attic\n[[Win]]"],
    ["unsupported", "Start", 2, [], "[[Win]] (if: false)[(current-time:)]"],
  ])("finds a %s in %s", async (code, state, line, route, story) => {
    const { findings } = await checked(story + WIN);
    expect(
      findings.map((found) => [found.code, found.state, found.line, labels(found.route)]),
    ).toEqual([[code, state, line, route]]);
  });

  it.each([
    ["a divisor", "1", "0", "(print: 10 / $n)"],
    ["a position", "1", "3", '(print: (a: "x", "y")\'s ($n))'],
    ["an array", "(a: 1)", "(a:)", "(print: $n's 1st)"],
    ["a datamap", '(dm: "name", 1)', "(dm:)", "(print: $n's name)"],
    ["a numeral", '"1"', '"one"', "(print: (num: $n))"],
    ["a label", '"go"', '""', "(link: $n)[Gone.]"],
    ["a copy", "1", '"one"', "(set: $m to $n)(print: $m + 1)"],
  ])("finds the error in %s that is only shown", async (_case, good, bad, shown) => {
    const { findings } = await checked(
      `(set: $n to ${good})[[Gate]] [[Shed]]\n:: Shed\n(set: $n to ${bad})[[Gate]]\n:: Gate\n[[Hall]]\n:: Hall\n${shown} [[Win]]${WIN}`,
    );
    expect(findings.map(({ code, route }) => [code, labels(route)])).toEqual([
      ["story-error", ["Shed", "Gate", "Hall"]],
    ]);
  });

  it.each([
    [
      "the variable behind a soft-lock",
      "[[Pit]] [[Win]]\n:: Pit\n[[Pit]] (if: $rope is 1)[[Start]]",
      "lies behind (if: $rope is 1), and by then $rope is 0.",
    ],
    [
      "a displayed passage's broken link, once",
      '(display: "Part") [[Hall]]\n:: Hall\n(display: "Part") [[Win]]\n:: Part\n[[Hal]]',
      'The link "Hal" leads to "Hal", which is no passage',
    ],
    ["a passage with no way in", "[[Win]]\n:: Attic\n[[Win]]", "Link to it"],
  ])("tells an author of %s", async (_case, story, words) => {
    const { findings } = await checked(story + WIN);
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });

  it("finds that a story cannot be won", async () => {
    const report = await checked(
      `(set: $gold to 2)(if: $gold > 2)[[Win]] [[Home]]\n:: Home\nBed.${WIN}`,
    );
    expect(report.findings.map(({ code }) => code)).toContain("unwinnable");
  });

  it("misses no passage that is only displayed, passed through or read after the end", async () => {
    const report = await checked(
      '(display: "Part")\n:: Part\n[[Hop]]\n:: Hop\n(go-to: "Won")\n:: Won [win]\n[[Credits]]\n:: Credits\nThanks.\n:: Top [header]\nHi.',
    );
    expect([report.verdict, report.findings]).toEqual(["sound", []]);
  });
});

describe("an ending", () => {
  it.each([
    [":: Start [lose]\n[[Start]]", "lose"],
    [":: Start [end]\nBye.", "end"],
    ["No links.", "end"],
    ['Bye. (link: "Again")[(restart:)]', "end"],
    ['Bye. (link: "Site")[(goto-url: "https://example.org/")]', "end"],
    ["(if: false)[[Start]]", undefined],
    ['(link: "more")[Bye.]', undefined],
    [':: Start [win]\n(alert: "Wait.")', undefined],
  ])("of %j is %s", (story, ending) => {
    expect(new StoryReader(story).scene.ending).toBe(ending);
  });

  it("comes once the last of a passage's text has been clicked open", () => {
    expect(new StoryReader('(link: "more")[Bye.]').click("more").scene.ending).toBe("end");
  });
});

it("proves the manual's story", async () => {
  const [story = ""] = examplesIn("twine.md", "twee");
  const { verdict, findings, shortest } = await checked(story);
  expect([verdict, findings, labels(shortest)]).toEqual([
    "sound",
    [],
    ["reeds", "Go to the ferry", "Pay"],
  ]);
});
