import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bookFile, mazeFile } from "./games.js";
import { keyHub } from "./key-hub.js";
import { elapsedTimeOf, percentile, printTable } from "./measure.js";
import { playInMemory } from "./moves.js";
import { joinCrowd, play } from "./speed/crowd.js";
import { startServer } from "./speed/server.js";

const ROUNDS = 15;
const ROUND_MS = 2000;
const WARM_UP_MS = 6000;

const THIS_CHECKOUT = join(import.meta.dirname, "../..");
const STORY = join(THIS_CHECKOUT, "data/samples/the-spare-hour.twee");

/** Compares this build with another built checkout, through only what every release exports. */
export async function run() {
  const baseline = process.env.STATEMAZE_BASELINE;
  if (!baseline)
    return console.log("\nSet STATEMAZE_BASELINE to a built checkout to compare with.");
  const folder = mkdtempSync(join(tmpdir(), "statemaze-"));
  const builds = [THIS_CHECKOUT, baseline].map((checkout) => resolve(checkout, "dist"));
  try {
    const rows = [
      ...(await compareServers(builds, folder)),
      ...(await compareLibraries(builds, folder)),
    ];
    printTable("Time taken, against the baseline. A ratio under 1 is faster.", rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function compareServers(builds, folder) {
  const serve = (build) => {
    const data = mkdtempSync(join(folder, "data-"));
    return startServer(join(build, "cli/main.js"), ["serve", "--port", "0", "--data", data]);
  };
  const startUp = await compare("Start-up", builds, async (build) => {
    const server = await serve(build);
    await server.stop();
    return server.startUp;
  });

  const servers = await Promise.all(builds.map(serve));
  try {
    const crowds = [];
    for (const { address } of servers) {
      crowds.push(await joinCrowd({ address, keepsTurns: true }));
      await play(crowds.at(-1), WARM_UP_MS);
    }
    const timePerMove = async (crowd) => 1000 / (await play(crowd, ROUND_MS)).rate;
    return [startUp, await compare("A durable move over HTTP", crowds, timePerMove)];
  } finally {
    for (const server of servers) await server.stop();
  }
}

async function compareLibraries(builds, folder) {
  const file = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const book = file("book.md", bookFile(2000));
  const maze = file("maze.md", mazeFile(200, 125));
  const hub = file("hub.md", keyHub(13));
  const tasks = [
    ["Loading a book of 2,000 pages", book, (library) => library.loadGames(book)],
    ["Loading a maze of 25,000 cells", maze, (library) => library.loadGames(maze)],
    ["1,000 moves in that book", book, (library, game) => playInMemory(game, library.Context)],
    ["1,000 moves in that maze", maze, (library, game) => playInMemory(game, library.Context)],
    ["Proving the hub of 13 keys", hub, (library, game) => library.check(game)],
    ["Proving the sample Twine story", STORY, (library, game) => library.check(game)],
  ];

  const libraries = await Promise.all(
    builds.map((build) => import(pathToFileURL(join(build, "index.js")))),
  );
  const rows = [];
  for (const [name, path, task] of tasks) {
    const prepare = async (library) => {
      const { games } = await library.loadGames(path);
      return () => task(library, games[0]);
    };
    rows.push(await compare(name, await Promise.all(libraries.map(prepare)), elapsedTimeOf));
  }
  return rows;
}

/** Times two contenders in turn, changing which goes first. The first round only warms them up. */
async function compare(Task, contenders, timeOf) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const times = [];
    for (const index of round % 2 ? [1, 0] : [0, 1]) times[index] = await timeOf(contenders[index]);
    if (round > 0) rounds.push(times);
  }
  const median = (index) =>
    percentile(
      rounds.map((times) => times[index]),
      50,
    );
  const ratios = rounds.map(([ours, theirs]) => ours / theirs);
  const [Lowest, Ratio, Highest] = [0, 50, 100].map((share) => percentile(ratios, share));
  return { Task, "This (ms)": median(0), "Baseline (ms)": median(1), Ratio, Lowest, Highest };
}
