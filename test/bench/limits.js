import { bookFile, load, mazeFile, read } from "./games.js";
import { medians, printTable } from "./measure.js";

const ROUNDS = 3;

export async function run() {
  const book = bookFile(20_000);
  const maze = mazeFile(500, 500);
  const cases = [
    ["20 MB and a byte", Buffer.alloc(20 * 2 ** 20 + 1, "a"), book],
    ["20,001 pages", bookFile(20_001), book],
    ["50,000 pages", bookFile(50_000), book],
    ["250,500 cells", mazeFile(501, 500), maze],
    ["16,000,000 cells", mazeFile(4000, 4000), maze],
  ];
  const rows = [];
  for (const [name, tooLarge, largest] of cases) {
    const [refusal, loading] = await medians([() => refuse(tooLarge), () => load(largest)], ROUNDS);
    rows.push({ File: name, "Refusal, ms": refusal, Ratio: refusal / loading });
  }
  printTable("Refusing a file, against loading the largest game of its kind.", rows);
}

function refuse(file) {
  const [problem] = read(file).problems;
  if (!problem?.message.includes("limit")) throw new Error("A file past a limit was not refused.");
}
