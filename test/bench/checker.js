import { execFileSync } from "node:child_process";
import { assign, createMachine } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { readGame } from "../../dist/formats/game-file.js";
import { check } from "../../dist/index.js";
import { keyHub } from "./key-hub.js";
import { cpuTimeOf, elapsedTimeOf, medians, printTable } from "./measure.js";

const COMPARED_KEYS = 13;
const LARGE_KEYS = 17;

export async function run() {
  const [game, machine] = [gameOf(COMPARED_KEYS), machineOf(COMPARED_KEYS)];
  const found = {};
  const searches = [
    async () => Object.assign(found, { ours: (await check(game)).states }),
    () => Object.assign(found, { theirs: getShortestPaths(machine).length }),
  ];
  const rows = [];
  for (const [Measure, measure] of [
    ["Elapsed", elapsedTimeOf],
    ["CPU, after a full collection", cpuTimeOf],
  ]) {
    const [ours, theirs] = await medians(searches, 5, measure);
    rows.push({ Measure, "check (ms)": ours, "xstate (ms)": theirs, Ratio: theirs / ours });
  }
  if (found.ours !== found.theirs) throw new Error(`The searches differ: ${JSON.stringify(found)}`);
  printTable(`The key hub with ${COMPARED_KEYS} keys: ${found.ours} states`, rows);

  // In a process of its own, so that the peak is this search's alone.
  const script = `import("${import.meta.url}").then(({ proveLarge }) => proveLarge())`;
  printTable(`The key hub with ${LARGE_KEYS} keys`, [
    JSON.parse(execFileSync(process.execPath, ["-e", script])),
  ]);
}

export async function proveLarge() {
  const { verdict, states } = await check(gameOf(LARGE_KEYS));
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cost = {
    "CPU (s)": (userCPUTime + systemCPUTime) / 1e6,
    "Peak memory (MB)": (maxRSS * 1024) / 1e6,
  };
  console.log(JSON.stringify({ States: states.toLocaleString("en"), Verdict: verdict, ...cost }));
}

function gameOf(keys) {
  return readGame(Buffer.from(keyHub(keys)), { id: "hub", title: "Hub" }).value;
}

/** The same game at its cheapest for xstate: the keys are the bits of one number. */
function machineOf(keys) {
  const hall = {
    on: { door: { target: "door", guard: ({ context }) => context.held === 2 ** keys - 1 } },
  };
  const states = { hall, door: { type: "final" } };
  for (let key = 0; key < keys; key++) {
    hall.on[`fetch${key}`] = `room${key}`;
    const entry = assign({ held: ({ context }) => context.held | (1 << key) });
    states[`room${key}`] = { entry, on: { back: "hall" } };
  }
  return createMachine({ initial: "hall", context: { held: 0 }, states });
}
