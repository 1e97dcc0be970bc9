import { describe, it } from "vitest";
import { expectReading, type Reading } from "./reading.js";

describe("a variable", () => {
  it.each<Reading>([
    ["is 0 until it is set", "$x (set: $x to it + 2)$x", "", "0 2"],
    ["is kept when a value is wrong", '(set: $x to 1)(set: $x to "a" + 1)$x', "", "1 !"],
    ["is moved out of an array", "(set: $x to (a: 1, 2))(move: $x's 1st into $y)$x $y", "", "2 1"],
    ["keeps its type", '(set: num-type $x to 1)(set: $x to "a")$x', "", "1 !"],
    ["is unpacked into", "(unpack: (a: 1, 2) into (a: $x, _y))$x _y", "", "1 2"],
    ["is no pattern", "(unpack: 3 into $x)$x", "", "0 !"],
    ["is not set through a pattern", "(set: (a: $x) to (a: 1))$x", "", "0 !"],
  ])("%s", expectReading);
});

describe("a temporary variable", () => {
  it.each<Reading>([
    ["can be changed by a hook", "(set: _n to 1)[(set: _n to 2)]_n", "", "2"],
    ["ends with its hook", "[(set: _n to 2)]_n", "", "!"],
    ["is seen by a displayed passage", '(set: _n to 1)(display: "Sign")\n:: Sign\n_n', "", "1"],
  ])("%s", expectReading);
});

describe("a custom macro", () => {
  it.each<Reading>([
    ["gives data", "(set: $m to (macro: num-type _n, [(out-data: _n * 2)]))($m: 4)", "", "8"],
    ["gives a hook", '(set: $m to (macro: str-type _s, [(out:)[Hi _s]]))($m: "Bo")', "", "Hi Bo"],
    ["checks its values", '(set: $m to (macro: num-type _n, [(out-data: 1)]))($m: "a")', "", "!"],
    ["raises an error", '(set: $m to (macro: [(error: "No")(out-data: 1)]))($m:)', "", "!"],
    [
      "cannot be ended again by a link that it made",
      '(set: $m to (macro: [(append: ?b)[(link: "a")[(out-data: 1)]](out-data: 2)]))|b>[]($m:)',
      "a",
      "2 !",
    ],
    [
      "passes one by",
      '(set: $m to (macro: [(cond: true, "", (error: "No"))(out-data: 1)]))($m:)',
      "",
      "1",
    ],
  ])("%s", expectReading);
});
