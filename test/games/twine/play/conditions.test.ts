import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("a chain of conditions", () => {
  it.each<Reading>([
    ["takes the first that holds", "(if: false)[a](else-if: true)[b](else:)[c]", "", "b"],
    ["reaches across prose and styles", "''(if: false)[a]'' b (else:)[c]", "", "b c"],
    ["does not reach into a hook", "(if: false)[a][(else:)[b]]", "", "b !"],
    ["is ended by another changer", "(if: false)[a](color: red)[b](else:)[c]", "", "b"],
    ["follows a boolean variable", "(set: $on to false)x$on [a](else:)[b]", "", "x b"],
    ["sees past a link in a false one", '(if: false)+(link: "go")[a] (else:)[b]', "", "go b {go}"],
    ["goes on with `it`", "(set: $x to 5)(if: $x > 9)[a](else-if: it > 3)[b]", "", "b"],
    ["goes on with no subject", "(set: $x to 2)(if: $x is 1)[a](else-if: is 2)[b]", "", "b"],
    ["lends `it` to its hook", "(set: $x to 5)(if: $x > 1)[(print: it)]", "", "5"],
    ["repeats a comparison left out", "(set: $x to 2)(if: $x is 1 or 2)[a]", "", "a"],
    ["shows its hook after an error", "(if: 3)[a]", "", "a !"],
  ])("%s", expectReading);
});

describe("a changer before a command", () => {
  it.each<Reading>([
    ["hides a link", "(if: false)[[Cave]] a", "", "a"],
    ["keeps the space between them", "a(if: true) [[Cave]]", "", "a Cave {Cave}"],
    ["cannot hold back a jump", '(if: false)(go-to: "Lake")', "", "Lake 0"],
    ["cannot hold back (set:)", "(if: false)(set: $x to 1)$x", "", "1 !"],
    ["prints as written", "(verbatim:)(print: \"''a''\")", "", "''a''"],
  ])("%s", expectReading);
});

describe("a loop", () => {
  it.each<Reading>([
    ["runs for each item that passes", "(for: _n where _n > 1, 1, 2, 3)[_n ]", "", "2 3"],
    [
      "gives each link its own item",
      '(for: each _n, "a", "b")[(link: _n)[got _n] ]',
      "b",
      "a got b {a}",
    ],
  ])("%s", expectReading);
});
