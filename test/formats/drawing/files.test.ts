import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readDrawing } from "../../../src/formats/drawing/read-drawing.js";
import { decodeText } from "../../../src/formats/text.js";
import { distances, summarise } from "./route.js";

const textOf = (path: string) => decodeText(readFileSync(path)).value ?? "";

it("reads the manual's examples as they are described", () => {
  const examples = textOf("docs/maze-drawings.md").split("```maze\n").slice(1);
  const readings = examples.map((example) => readDrawing(example.split("```")[0] ?? ""));
  expect(readings.flatMap(({ problems }) => problems)).toEqual([]);
  expect(readings.map(({ value }) => summarise(value))).toEqual([
    "3x2 A1 to C1 in 4, traps A2",
    "3x2 A1 to C1 in 4, traps A2",
    "5x5 B2 to D2 in 4, traps B4",
    "7x5 B2 to F2 in 8, traps B4",
    "3x2 A1 to C2 in 3",
    "5x3 A2 to E2 in 4",
  ]);
});

it("ships a sample whose traps lie in dead ends and bar the way to nothing", () => {
  const { value, problems } = readDrawing(textOf("data/samples/smugglers-tunnels.txt"));
  expect(problems).toEqual([]);
  expect(value?.title).toBe("The Smugglers' Tunnels");
  expect(value && distances(value).size).toBe(14 * 12);
  const traps = [...(value?.cells.values() ?? [])].filter(({ kind }) => kind === "trap");
  expect(traps.map(({ exits }) => exits.length)).toEqual([1, 1, 1, 1, 1]);
});
