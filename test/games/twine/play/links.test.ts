import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("a link", () => {
  it.each<Reading>([
    ["gives way to its hook", '(link: "a")[b]', "a", "b"],
    ["keeps its words", '(link-reveal: "a")[b]', "a", "ab"],
    ["repeats", '(link-repeat: "a")[b]', "a > a", "abb {a}"],
    ["reruns", '(link-rerun: "a")[(set: $x to it + 1)$x]', "a > a", "a2 {a}"],
    [
      "runs its hook before leaving",
      '(link-reveal-goto: "a", "Lake")[(set: $x to 3)]',
      "a",
      "Lake 3",
    ],
    ["may lead where a variable says", '(set: $x to "Lake")[[a->$x]]', "a", "Lake Lake"],
    ["is only words if it leads nowhere", "[[a->Moon]]", "", "a"],
    ["may look like an aligner", '(link-goto: "==>", "Lake")', "", "==> {==>}"],
    ["may look like a heading", '(link: "#1")[b]', "", "#1 {#1}"],
  ])("%s", expectReading);
});

describe("a click", () => {
  it.each<Reading>([
    ["shows its hook", 'owl (click: "owl")[hoots]', "owl", "owl hoots"],
    ["replaces its target", "|a>[owl](click-replace: ?a)[bat]", "owl", "bat"],
    [
      "finds words that come later",
      'a(click-append: "a")[ owl](click-goto: "owl", "Lake")',
      "a > owl",
      "Lake 0",
    ],
    ["on the page is a button", "a (click: ?page)[b]", "Continue", "a b"],
  ])("%s", expectReading);
});

describe("one thing to click inside another", () => {
  it.each<Reading>([
    [
      "takes the older click first",
      'owl(click: "owl")[ a](click: "owl")[ b]',
      "owl",
      "owl a {owl}",
    ],
    [
      "takes the outer click first",
      '|a>[owl](click: "owl")[ a](click: ?a)[ b]',
      "owl",
      "owl b {owl}",
    ],
    ["runs a click on a link's words", '[[Lake]](click: "Lake")[(set: $x to 4)]', "Lake", "Lake 4"],
    [
      "leaves a longer link whole",
      '[[pet the owl->Lake]](click: "owl")[a]',
      "",
      "pet the owl {pet the owl}",
    ],
    ["gives a link the click around it", "|a>[ [[Lake]] ](click: ?a)[b]", "", "Lake {Lake}"],
    ["gives a label's own link the click", '(link: "[[Lake]]")[b]', "", "Lake {Lake}"],
    [
      "offers a wider hook after its link",
      "|a>[to [[Lake]] ](click: ?a)[b]",
      "",
      "to Lake Continue {Lake|Continue}",
    ],
  ])("%s", expectReading);
});
