import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Context } from "../../dist/index.js";
import { MemoryStore } from "../../dist/store/memory-store.js";
import { load } from "./games.js";
import { elapsedTimeOf, medians, percentile, printTable } from "./measure.js";
import { Browser, field } from "./speed/browser.js";
import { serve } from "./speed/server.js";

const BOARD = fileURLToPath(new URL("../games/twine/redrawn-board.twee", import.meta.url));
const SCENE = "/play/redrawn-board";

/** The clicks that are compared: 6 to 25, and 481 to 500. */
const [EARLY, LATE, TIMED] = [5, 480, 20];

export async function run() {
  const data = mkdtempSync(join(tmpdir(), "statemaze-redraw-"));
  const server = await serve([BOARD, "--data", data], { NODE_OPTIONS: "--max-old-space-size=512" });
  try {
    const rows = [...(await throughContext()), ...(await overHttp(server))];
    printTable("A board that is redrawn at every click. A ratio of 1 is level.", rows);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

const row = (name, early, late) => ({ "": name, Early: early, Late: late, Ratio: late / early });

async function throughContext() {
  const game = load(readFileSync(BOARD));
  const store = new MemoryStore();
  const open = (seeker, story = game) => Context.restore({ store, game: story, seeker });
  const begin = async (seeker) => {
    const context = await open(seeker);
    return async () => {
      const { status } = await context.move({ id: "step" }, context.turn);
      if (status !== "taken") throw new Error(`A click was ${status}.`);
      context.scene();
    };
  };
  const heap = () => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  const rows = await compare("Context", begin, heap);

  const reopen = (seeker) => () => open(seeker, load(readFileSync(BOARD)));
  const [early, late] = await medians([reopen("early"), reopen("late")], 3);
  const name = "Replay with no cache, ms for each click";
  return [...rows, row(name, early / (EARLY + TIMED), late / (LATE + TIMED))];
}

async function overHttp(server) {
  const browsers = [];
  const begin = async (seeker) => {
    const browser = new Browser(server.address);
    browsers.push(browser);
    await browser.connect();
    await browser.send("/join", { token: field(await browser.send("/"), "token"), seeker });
    let page = await browser.send(SCENE);
    return async () => {
      const [token, turn] = [field(page, "token"), field(page, "turn")];
      await browser.send(SCENE, { token, turn, move: "step" });
      page = await browser.send(SCENE);
      if (Number(field(page, "turn")) !== Number(turn) + 1) throw new Error("A click was refused.");
    };
  };
  const heap = async () => (await server.usage({ collect: true })).heapUsed;
  const rows = await compare("HTTP", begin, heap);
  for (const browser of browsers) browser.disconnect();
  return rows;
}

/** Two seekers take turns, one early in the visit and one late, so that a busy machine slows both. */
async function compare(name, begin, heap) {
  const repeat = async (click, count) => {
    for (let done = 0; done < count; done++) await click();
  };
  const late = await begin("late");
  await repeat(late, 10);
  const firstHeap = await heap();
  await repeat(late, LATE - 10);
  const lastHeap = await heap();
  const early = await begin("early");
  await repeat(early, EARLY);

  const times = [[], []];
  for (let round = 0; round < TIMED; round++) {
    for (const [index, click] of [early, late].entries()) {
      times[index].push(await elapsedTimeOf(click));
    }
  }
  return [
    row(`${name}, ms a click`, ...times.map((all) => percentile(all, 50))),
    row(`${name}, heap in MB`, firstHeap / 1e6, lastHeap / 1e6),
  ];
}
