import { parentPort } from "node:worker_threads";
import { MATCH_GAMES } from "../catalogue/built-in.js";
import { FAIR_DICE } from "./table.js";
import { type Puzzle, THINKING_MS } from "./thinkers.js";

// What each thread of the pool runs.
parentPort?.on("message", ({ game, progress, seat, level }: Puzzle) => {
  const deadline = performance.now() + THINKING_MS;
  const thought = { level, dice: FAIR_DICE, outOfTime: () => performance.now() >= deadline };
  const { computer } = MATCH_GAMES.find(({ id }) => id === game) ?? {};
  if (!computer) throw new Error(`There is no game "${game}".`);
  parentPort?.postMessage(computer.choose(progress, seat, thought));
});
