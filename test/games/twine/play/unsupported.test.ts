import { expect, it } from "vitest";
import { read } from "./reading.js";

it.each([
  ["(current-date:)", true],
  ['(seed: "a")', true],
  ['(unpack: "ab" into (p: "a", str-type $x))', true],
  ["(curent-date:)", false],
])("tells whether Harlowe itself would have played %s", (twee, unsupported) => {
  const { story, progress } = read(twee);
  expect(story.pageOf(progress).faults).toMatchObject([{ error: { unsupported } }]);
});
