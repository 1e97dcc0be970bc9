import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Context, loadGames } from "../../dist/index.js";
import { MemoryStore } from "../../dist/store/memory-store.js";
import { bookFile } from "./games.js";
import { elapsedTimeOf, medians, printTable } from "./measure.js";
import { Browser, field } from "./speed/browser.js";
import { serve } from "./speed/server.js";

const ROUNDS = 25;
const MOVES_IN_A_ROUND = 20;

/** Enough to fill an undo history. */
const MOVES_IN_EACH = 60;

/** The light switch has the smallest save, so the other saves weigh most beside it. */
const MOVES = { "oop-cavern": ["south", "north"], "light-switch": ["switch-on", "switch-off"] };

/** A story that keeps a long list, so that its undo history reaches the limit. */
const STORY = `:: Start
(set: $diary to (range: 1000, 2800))[[Hall]]

:: Hall
You have made (print: $diary's length) notes. [[Yard]]

:: Yard
[[Hall]]
`;

const CASES = [
  { name: "60 books", count: 60, extension: "md", text: bookFile(100) },
  { name: "30 long Twine runs", count: 30, extension: "twee", text: STORY },
];

export async function run() {
  const [moves, files] = [[], []];
  for (const played of CASES) {
    const data = mkdtempSync(join(tmpdir(), "statemaze-"));
    try {
      await measure(data, played, moves, files);
    } finally {
      rmSync(data, { recursive: true });
    }
  }
  printTable("A move and its page, for a newcomer and for a veteran of other games", moves);
  printTable(
    "The veteran's file, which begins with every save whole, as release 0.1 left it",
    files,
  );
}

async function measure(data, played, moves, files) {
  const saves = await playGames(join(data, "games"), played);
  const server = await serve(["--data", data]);
  const [newcomer, veteran] = [new Browser(server.address), new Browser(server.address)];
  try {
    await signUp(newcomer, "newcomer");
    await signUp(veteran, "veteran");
    const file = giveSaves(data, "veteran", saves);
    const before = statSync(file).size;
    const first = await elapsedTimeOf(await startPlaying(veteran, "oop-cavern"));
    files.push({
      Played: played.name,
      "Before (KB)": before / 1000,
      "First move (ms)": first,
      "After (KB)": statSync(file).size / 1000,
    });

    for (const game of Object.keys(MOVES)) {
      const tasks = [await startPlaying(newcomer, game), await startPlaying(veteran, game)];
      const [fresh, old] = await medians(tasks, ROUNDS * MOVES_IN_A_ROUND, elapsedTimeOf);
      const [freshCpu, oldCpu] = await medians(tasks, ROUNDS, (move) => cpuTimeIn(server, move));
      moves.push({
        Played: played.name,
        "Moves in": game,
        "Newcomer (ms)": fresh,
        "Veteran (ms)": old,
        Ratio: old / fresh,
        "Ratio of the server's CPU time": oldCpu / freshCpu,
      });
    }
  } finally {
    for (const browser of [newcomer, veteran]) browser.disconnect();
    await server.stop();
  }
}

/** Waiting for the disk is the same for both seekers, and would hide a difference in work. */
async function cpuTimeIn(server, move) {
  const before = await server.usage();
  for (let count = 0; count < MOVES_IN_A_ROUND; count++) await move();
  return (await server.usage()).cpu - before.cpu;
}

/** Writes the game files and plays each, in a store of its own. Returns the whole saves. */
async function playGames(folder, { count, extension, text }) {
  mkdirSync(folder);
  for (let n = 0; n < count; n++) writeFileSync(join(folder, `game-${n}.${extension}`), text);
  const saves = [];
  for (const game of (await loadGames(folder)).games) {
    const store = new MemoryStore();
    const context = await Context.restore({ store, game, seeker: "Ada" });
    for (let n = 0; n < MOVES_IN_EACH; n++) await context.move(context.scene().moves[0], n);
    if (context.turn !== MOVES_IN_EACH) throw new Error(`A move in ${game.id} was not taken.`);
    saves.push(...(await store.get("seekers", "ada")).value.saves);
  }
  if (saves.length !== count) throw new Error(`Only ${saves.length} games were loaded.`);
  return saves;
}

/** The server holds the folder's lock, so the file is edited as a person would edit it. */
function giveSaves(data, name, saves) {
  const file = join(data, "seekers", `${name}.json`);
  const { recordKey: _, ...record } = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...record, version: 1, saves }, null, 2));
  return file;
}

async function signUp(browser, seeker) {
  await browser.connect();
  await browser.send("/join", { token: field(await browser.send("/"), "token"), seeker });
}

/** Opens a game, and returns a function that makes the next move and loads its page. */
async function startPlaying(browser, game) {
  const path = `/play/${game}`;
  let page = await browser.send(path);
  return async () => {
    const turn = Number(field(page, "turn"));
    await browser.send(path, { token: field(page, "token"), turn, move: MOVES[game][turn % 2] });
    page = await browser.send(path);
    if (Number(field(page, "turn")) !== turn + 1) throw new Error(`A move in ${game} was lost.`);
  };
}
