import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("a revision", () => {
  it.each<Reading>([
    [
      "replaces, appends and prepends",
      "|a>[x](replace: ?a)[b](append: ?a)[c](prepend: ?a)[a]",
      "",
      "abc",
    ],
    ["leaves words that come after it", 'owl (replace: "owl")[bat] owl', "", "bat owl"],
    ["shows in a hidden hook", "|a)[x](replace: ?a)[y]", "", "y"],
    ["gives way when that hook is shown", "|a)[x](append: ?a)[y](show: ?a)", "", "x"],
    ["gives back what (hide:) hid", "|a>[x](hide: ?a)(append: ?a)[y](show: ?a)", "", "x"],
  ])("%s", expectReading);
});

describe("a hidden hook", () => {
  it.each<Reading>([
    ["runs only when it is shown", "|a)[(set: $x to 1)]$x(show: ?a)$x", "", "01"],
    ["stays hidden under a changer", "(if: true)|a)[x](color: red)|a)[y]z", "", "z"],
    ["is still a link when it is shown", '(link: "x")|a)[y](show: ?a)', "", "x {x}"],
    ["is brought out by a click", 'x(click: "x")|a)[y]', "x", "xy"],
    ["is shown by a link", '(link-show: "x", ?a)|a)[y]', "x", "xy"],
  ])("%s", expectReading);
});

describe("running again", () => {
  it.each<Reading>([
    ["a hook", '|a>[$x](link: "up")[(set: $x to 1)(rerun: ?a)]', "up", "1"],
    [
      "the passage",
      '$x (link: "up")[(set: $x to it + 1)(rerun: ?passage)]',
      "up > up",
      "2 up {up}",
    ],
  ])("%s", expectReading);
});

describe("a header", () => {
  it.each<Reading>([
    [
      "runs after startup",
      "b\n:: S [startup]\n(set: $x to 1)\n:: H [header]\n$x\n:: F [footer]\nc",
      "",
      "1bc",
    ],
    ["takes the page into an unclosed hook", 'b\n:: H [header]\n(link: "a")[=', "", "a {a}"],
    [
      "gives it back with that hook",
      'b\n:: H [header]\n(link: "a")[=\n:: F [footer]\nc',
      "a",
      "bc",
    ],
  ])("%s", expectReading);
});
