import { check } from "../../dist/index.js";
import { load } from "./games.js";
import { keyHub, questionMaze } from "./key-hub.js";
import { medians, printTable } from "./measure.js";

/** The first is small enough for the plain search, and the others are compared with it. */
const GAMES = [
  ["Hall of 13 keys", keyHub(13)],
  ["Hall of 60 keys", keyHub(60)],
  ["Maze of 100 questions", questionMaze(100)],
];

export async function run() {
  const reports = [];
  const tasks = GAMES.map(([, text], index) => {
    const game = load(Buffer.from(text));
    return async () => {
      reports[index] = await check(game);
    };
  });
  const times = await medians(tasks, 5);
  const rows = GAMES.map(([name], index) => ({
    Game: name,
    Search: reports[index].shortestIsExact ? "plain" : "reduced",
    Verdict: reports[index].verdict,
    States: reports[index].states.toLocaleString("en"),
    "CPU (ms)": times[index],
    "Share of the first": times[index] / times[0],
  }));
  printTable("Games with many keys", rows);
}
