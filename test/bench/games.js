import { readGame } from "../../dist/formats/game-file.js";

const PROSE = "The corridor goes on, *much* as it did before, past doors that nobody has opened.";

/** A ring of pages, each with an item, a condition, three paragraphs and three choices. */
export function bookFile(pages) {
  const page = (_, n) => `
## Page ${n}
adds: token ${n % 5}

${PROSE}

${PROSE}

{if token 1, not token 9} ${PROSE}

- [Go on](#page-${(n + 1) % pages})
- [Skip ahead](#page-${(n + 7) % pages})
- {if token 2} [Begin again](#page-0)
`;
  return Buffer.from(`# A long book\n${Array.from({ length: pages }, page).join("")}`);
}

/** An open floor, which is the worst case: every cell is a State. One cell a row is described. */
export function mazeFile(columns, rows) {
  const floor = ".".repeat(columns - 1);
  const drawing = [`S${floor}`, ...Array(rows - 2).fill(`.${floor}`), `${floor}G`].join("\n");
  const cells = Array.from({ length: rows }, (_, n) => `## B${n + 1}: A door\n\n${PROSE}\n`);
  return Buffer.from(`# A wide maze\n\n\`\`\`maze\n${drawing}\n\`\`\`\n\n${cells.join("\n")}`);
}

/** Each kind of game at a tenth of its limit, and at the limit. */
export const SIZES = [
  { name: "Book, 2,000 and 20,000 pages", files: () => [bookFile(2000), bookFile(20_000)] },
  { name: "Maze, 25,000 and 250,000 cells", files: () => [mazeFile(200, 125), mazeFile(500, 500)] },
];

export function read(file) {
  return readGame(file, { id: "bench", title: "Bench" });
}

export function load(file) {
  const { value, problems } = read(file);
  if (!value) throw new Error(problems[0].message);
  return value;
}
