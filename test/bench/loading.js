import { load, SIZES } from "./games.js";
import { medians, printTable } from "./measure.js";

const ROUNDS = 5;

export async function run() {
  const rows = [];
  for (const { name, files } of SIZES) {
    const [smallFile, largeFile] = files();
    // Equal work on each side, or the fixed cost of a round would flatter the ratio.
    const tenSmall = () => Array(10).fill(smallFile).map(load);
    const [ten, large] = await medians([tenSmall, () => load(largeFile)], ROUNDS);
    const small = ten / 10;
    rows.push({ Game: name, "Small, ms": small, "Large, ms": large, Ratio: large / small });
  }
  printTable("Loading ten times as much. A ratio of 10 is linear.", rows);
}
