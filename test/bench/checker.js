import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { getShortestPaths } from "xstate/graph";
import { readGame } from "../../dist/formats/game-file.js";
import { check } from "../../dist/index.js";
import { keyHub } from "./key-hub.js";
import { machineOf } from "./key-hub-machine.js";
import { cpuTimeOf, elapsedTimeOf, medians, printTable } from "./measure.js";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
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

  const folder = mkdtempSync(join(tmpdir(), "statemaze-"));
  writeFileSync(join(folder, "hub.md"), keyHub(COMPARED_KEYS));
  const commands = [
    [MAIN, "check", join(folder, "hub.md")],
    [
      "-e",
      `import("${new URL("key-hub-machine.js", import.meta.url)}").then((hub) => hub.searchWithXstate(${COMPARED_KEYS}))`,
    ],
  ];
  const tasks = commands.map((args) => () => execFileSync(process.execPath, args));
  const [ours, theirs] = await medians(tasks, 5, elapsedTimeOf);
  rmSync(folder, { recursive: true });
  printTable("The same, each in a new process", [
    { "statemaze check (ms)": ours, "xstate (ms)": theirs, Ratio: theirs / ours },
  ]);

  // In a process of its own, so that the peak is this search's alone.
  const script = `import("${import.meta.url}").then(({ proveLarge }) => proveLarge())`;
  printTable(`The key hub with ${LARGE_KEYS} keys`, [
    JSON.parse(execFileSync(process.execPath, ["-e", script])),
  ]);
}

export async function proveLarge() {
  const { verdict, states } = await check(gameOf(LARGE_KEYS), { limit: 4_000_000 });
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
