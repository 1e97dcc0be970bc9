import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { medians, percentile, printTable } from "./measure.js";
import { prepareContenders } from "./speed/contenders.js";
import { CROWD, joinCrowd, play } from "./speed/crowd.js";
import { takeSample } from "./speed/sample.js";

const ROUNDS = 7;
const ROUND_MS = 2000;
const WARM_UP_MS = 6000;
const MB = 2 ** 20;

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), "statemaze-"));
  // PostgreSQL may run as another user, who must be able to pass through.
  chmodSync(folder, 0o711);
  const endings = [() => rmSync(folder, { recursive: true })];
  const onEnd = (ending) => endings.unshift(ending);
  try {
    const sample = await takeSample(join(folder, "sample"));
    const contenders = await prepareContenders(folder, sample, onEnd);
    const sizes = [contenders.small, contenders.large];
    const startUps = await medians(sizes, ROUNDS, startUpOf);
    await race(Object.values(contenders), onEnd);

    printRates(contenders);
    await printFootprints(sizes, startUps);
    printBytes(sample);
  } finally {
    for (const end of endings) await end();
  }
}

async function startUpOf({ start }) {
  const server = await start();
  await server.stop();
  return server.startUp;
}

/** Leaves each contender with its running `server` and the results of its `rounds`. */
async function race(contenders, onEnd) {
  for (const contender of contenders) {
    const server = await contender.start();
    onEnd(server.stop);
    const players = await joinCrowd({ ...contender, ...server });
    await play(players, WARM_UP_MS);
    Object.assign(contender, { server, players, rounds: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    // The order turns about, so that nobody always follows the same neighbour.
    for (const { server, players, rounds } of round % 2 ? contenders.toReversed() : contenders) {
      const before = await server.usage();
      const { rate, waits } = await play(players, ROUND_MS);
      rounds.push({ rate, waits, cpu: ((await server.usage()).cpu - before.cpu) / waits.length });
    }
  }
}

function printRates(contenders) {
  const rows = Object.values(contenders).map(({ name, rounds }) => {
    const all = (measure) => rounds.flatMap((round) => round[measure]);
    return {
      Contender: name,
      "Moves a second": percentile(all("rate"), 50),
      "p50 (ms)": percentile(all("waits"), 50),
      "p99 (ms)": percentile(all("waits"), 99),
      "CPU a move (ms)": percentile(all("cpu"), 50),
    };
  });
  printTable(`Durable moves, with ${CROWD} seekers at once`, rows);

  const { bare, floor, small, medium, large, fullTutorial, leanTutorial } = contenders;
  const pairs = [
    [small, bare],
    [floor, bare],
    [medium, fullTutorial],
    [medium, leanTutorial],
    [large, small],
  ];
  const ratios = pairs.map(([one, other]) => {
    const all = one.rounds.map(({ rate }, round) => rate / other.rounds[round].rate);
    const [Lowest, Median, Highest] = [0, 50, 100].map((share) => percentile(all, share));
    return { Of: one.name, To: other.name, Median, Lowest, Highest };
  });
  printTable("Ratios of moves a second, round by round", ratios);
}

async function printFootprints(contenders, startUps) {
  const rows = [];
  for (const [index, { name, server }] of contenders.entries()) {
    const { rss, heapUsed } = await server.usage({ collect: true });
    const memory = { "Resident (MB)": rss / MB, "Live heap (MB)": heapUsed / MB };
    rows.push({ Contender: name, "Start-up (ms)": startUps[index], ...memory });
  }
  printTable("Start-up, and memory after play", rows);
}

function printBytes({ page, largestPage, stylesheet }) {
  const files = { "The median page": page, "The largest": largestPage, "The CSS": stylesheet };
  const rows = Object.entries(files).map(([File, { text, bytes }]) => {
    return { File, Plain: text.length, Received: bytes };
  });
  printTable("Bytes of the cavern", rows);
}
