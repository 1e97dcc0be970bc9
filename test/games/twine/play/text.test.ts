import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("collapsing", () => {
  it.each<Reading>([
    ["trims its ends", "a{ b\n c }d", "", "ab cd"],
    ["trims only the outermost", "{a{ b }c}", "", "a b c"],
    ["spares a printed string", "a{(print: \" ''b'' \")}c", "", "a b c"],
    ["trims what it puts elsewhere", "|a>[x]c{(replace: ?a)[ b ]}", "", "bc"],
  ])("%s", expectReading);
});

describe("a style", () => {
  it.each<Reading>([
    ["keeps its text", '(t8n: "Slide-Left")+(text-style: "blur")+(opacity: 0.5)[a]', "", "a"],
    ["forgives a last plus sign", "(color: red)+[a]", "", "+a"],
    ["may make a block", 'a(css: "display: block")[b]c', "", "a b c"],
    [
      "may hide a hook",
      '|a>[x]|b>[y]z(enchant: ?a, (css: "display:none"))(change: ?b, (css: "display:none"))',
      "",
      "z",
    ],
    [
      "must have a known name",
      '(t8n: "melt")[a](text-style: "wobbly")[b](border: "lace")[c]',
      "",
      "abc !!!",
    ],
    [
      "must have a known shape",
      '(align: "center")[a](box: "big")[b](opacity: "half")[c]',
      "",
      "abc !!!",
    ],
  ])("%s", expectReading);
});

describe("a tag", () => {
  it.each<Reading>([
    ["that never ends stops with its line", '<img src="owl.png"\na [[Lake]]', "", "a Lake {Lake}"],
    ["is not a lone bracket", "1 < 2 <3", "", "1 < 2 <3"],
  ])("%s", expectReading);
});
