import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("the past", () => {
  it.each<Reading>([
    [
      "is listed",
      "(history:) (print: visits) [[Cave]]",
      "Cave > Start",
      "Start,Cave 2 Cave {Cave}",
    ],
    [
      "is gone back to",
      '$x [[Pit]]\n:: Pit\n(set: $x to 1)(link-undo: "up")',
      "Pit > up",
      "0 Pit {Pit}",
    ],
    ["has nothing at first", '(link-undo: "up", "stuck")(icon-redo:)', "", "stuck"],
    [
      "is forgotten",
      '[[Pit]]\n:: Pit\n(forget-undos: -1)(link-undo: "up", "stuck")',
      "Pit",
      "stuck",
    ],
    [
      "is forgotten in part",
      '[[Pit]]\n:: Pit\n(forget-undos: -2)(link-undo: "up")',
      "Pit",
      "up {up}",
    ],
  ])("%s", expectReading);
});

describe("a jump", () => {
  it.each<Reading>([
    ["stops its passage", '(set: $x to 1)(go-to: "Lake")(set: $x to 2)', "", "Lake 1"],
    ["to nowhere is an error", '(go-to: "Moon")a', "", "a !"],
  ])("%s", expectReading);
});

describe("a slot", () => {
  it.each<Reading>([
    [
      "is loaded",
      '$x(link: "a")[(save-game: "s")(set: $x to 1)[[Pit]]]\n:: Pit\n(load-game: "s")',
      "a > Pit",
      "0a {a}",
    ],
    ["must have been saved", '(load-game: "s")', "", "!"],
  ])("%s", expectReading);
});

describe("a storylet", () => {
  it.each<Reading>([
    [
      "is offered while it is open",
      '(link-storylet: 1, "none")\n:: Fair\n(storylet: when $x is 0)',
      "",
      "Fair {Fair}",
    ],
    [
      "is not offered otherwise",
      '(link-storylet: 1, "none")\n:: Fair\n(storylet: when $x is 1)',
      "",
      "none",
    ],
  ])("%s", expectReading);
});
