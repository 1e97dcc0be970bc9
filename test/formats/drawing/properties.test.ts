import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasError } from "../../../src/engine/problem.js";
import { looksLikeDrawing, readDrawing } from "../../../src/formats/drawing/read-drawing.js";
import { makeCellId } from "../../../src/games/maze/grid.js";
import { neighboursOf } from "./route.js";

const PIECES = [...'#X█SGTAB.-+o|,;"1 \t\n\n\n\r\u00A0😀', "+-+-+\n", "|S G|\n", "Mill\n", "sep="];

/** Rows of "#", "T" and " ", with the start in one corner and the goal in the other. */
const mazes = fc
  .integer({ min: 2, max: 7 })
  .chain((width) => {
    const row = fc.array(fc.constantFrom(..."## T  "), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 2, maxLength: 7 });
  })
  .map((rows) =>
    rows.map((row, y) => {
      if (y === 0) return row.with(0, "S");
      return y === rows.length - 1 ? row.with(-1, "G") : row;
    }),
  );

type Tiles = readonly (readonly string[])[];

const joined = (separator: string, floor: string) => (tiles: Tiles) =>
  tiles.map((row) => row.map((tile) => (tile === " " ? floor : tile)).join(separator));

/** A wall tile becomes a cell that is shut on every side. */
const walled = (width: number) => (tiles: Tiles) => {
  const isFloor = (x: number, y: number) => (tiles[y]?.[x] ?? "#") !== "#";
  const posts = (row: readonly string[], y: number) =>
    `+${row.map((_, x) => (isFloor(x, y - 1) && isFloor(x, y) ? " " : "-").repeat(width)).join("+")}+`;
  const cell = (tile: string, x: number, y: number) =>
    tile.replace("#", " ").padStart(width) + (isFloor(x, y) && isFloor(x + 1, y) ? " " : "|");
  return tiles.flatMap((row, y) => [
    ...(y === 0 ? [posts(row, 0)] : []),
    `|${row.map((tile, x) => cell(tile, x, y)).join("")}`,
    posts(row, y + 1),
  ]);
};

const FORMS = [
  ...[1, 2, 3, 6].map(walled),
  ...[",", ";"].map((separator) => joined(separator, "")),
  ...["\t", "", " "].map((separator) => joined(separator, ".")),
];

const SAVINGS: ((lines: string[]) => string)[] = [
  (lines) => lines.join("\n"),
  (lines) => lines.join(" \t\r\n"),
  (lines) => `\n\n${lines.join("\n").toLowerCase()}\n\n`,
  (lines) => `The old mill\n\n${lines.join("\n").replaceAll(" ", "\u00A0")}`,
];

describe("readDrawing", () => {
  it("gives a sound drawing or located problems for any text", () => {
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...PIECES), size: "medium" }),
      fc
        .tuple(mazes, fc.constantFrom(...FORMS), fc.nat(200), fc.constantFrom("", ...PIECES))
        .map(([tiles, form, at, slip]) =>
          [...form(tiles).join("\n")].toSpliced(at, 1, slip).join(""),
        ),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const { value, problems } = readDrawing(text);
        expect(looksLikeDrawing(text)).toBeTypeOf("boolean");
        expect(value === undefined).toBe(hasError(problems));
        for (const { line } of problems) expect(text.split("\n")[(line ?? 0) - 1]).toBeDefined();
        if (!value) return;
        expect(value.cells.get(value.start)?.kind).toBe("room");
        for (const id of value.cells.keys()) {
          for (const next of neighboursOf(value, id)) {
            expect(neighboursOf(value, next)).toContain(id);
          }
        }
      }),
      { numRuns: 1000 },
    );
  });

  it("reads a maze back the same from every form, however it was saved", () => {
    const KINDS: Record<string, string> = { G: "goal", T: "trap" };
    const [forms, savings] = [fc.constantFrom(...FORMS), fc.constantFrom(...SAVINGS)];
    fc.assert(
      fc.property(mazes, forms, savings, (tiles, form, save) => {
        const { value } = readDrawing(save(form(tiles)));
        expect(value).toMatchObject({ start: "A1", columns: tiles[0]?.length, rows: tiles.length });
        for (const [row, line] of tiles.entries()) {
          for (const [column, tile] of line.entries()) {
            const around = {
              north: tiles[row - 1]?.[column],
              east: line[column + 1],
              south: tiles[row + 1]?.[column],
              west: line[column - 1],
            };
            const open = Object.entries(around).filter(([, next]) => next && next !== "#");
            const cell = value?.cells.get(makeCellId({ column, row }));
            expect(cell?.exits ?? []).toEqual(tile === "#" ? [] : open.map(([way]) => way));
            if (tile !== "#") expect(cell?.kind).toBe(KINDS[tile] ?? "room");
          }
        }
      }),
      { numRuns: 300 },
    );
  });
});
