import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { check } from "../../dist/index.js";
import { load } from "./games.js";
import { keyHub } from "./key-hub.js";
import { medians, printTable } from "./measure.js";

const example = (name) => readFileSync(new URL(`../examples/${name}`, import.meta.url));

export async function run() {
  const files = [
    ["Hall of 13 keys", Buffer.from(keyHub(13))],
    ["barrow.md", example("barrow.md")],
    ["one-fight.twee", example("one-fight.twee")],
  ];
  const reports = [];
  const tasks = files.map(([, bytes], index) => {
    const game = load(bytes);
    return async () => {
      reports[index] = await check(game);
    };
  });
  const times = await medians(tasks, 3);
  const rows = files.map(([Game], index) => ({
    Game,
    ...summarise(reports[index]),
    "CPU (ms)": times[index],
    "Share of the first": times[index] / times[0],
  }));
  printTable("Proofs with odds", rows);

  const script = `(await import(${JSON.stringify(import.meta.url)})).proveThreeFights()`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script]);
  printTable("Three fights, in a process of its own", [JSON.parse(output)]);
}

export async function proveThreeFights() {
  const report = await check(load(Buffer.from(threeFights())));
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cost = {
    "CPU (s)": (userCPUTime + systemCPUTime) / 1e6,
    "Peak memory (MB)": (maxRSS * 1024) / 1e6,
  };
  console.log(JSON.stringify({ ...summarise(report), ...cost }));
}

function summarise({ verdict, states, odds }) {
  return { Verdict: verdict, States: states.toLocaleString("en"), "Best odds": odds?.best ?? "" };
}

/** A shop and three fights, each after a test of luck, with the dice of a printed gamebook. */
function threeFights() {
  const fight = (number, skill, stamina) => `
## Road ${number}
roll: test = 2d6
change: {if test > luck} stamina - 2
change: luck - 1
change: foe = ${stamina}

- {if stamina > 0} [Fight](#fight-${number})
- {if stamina = 0} [Fall](#lost)

## Fight ${number}
roll: me = 2d6 + skill
roll: other = 2d6 + ${skill}
change: {if me > other} foe - 2
change: {if me = other, sword} foe - 2
change: {if me < other} stamina - 2

- {if stamina > 0, foe > 0} [Fight on](#fight-${number})
- {if stamina > 0, foe > 0, tonics > 0} [Drink](#tonic-${number})
- {if stamina = 0} [Fall](#lost)
- {if foe = 0} [Go on](#road-${number + 1})

## Tonic ${number}
change: tonics - 1
change: stamina + 4

- [Fight on](#fight-${number})
`;
  return `# Three fights
format: 2
counter: skill = 1d6 + 6, 0..12
counter: stamina = 2d6 + 12, 0..24
counter: luck = 1d6 + 6, 0..12
counter: gold = 14
counter: tonics = 0
counter: foe = 0

## Shop

- {if gold >= 6, not sword} [Buy a sword](#forge)
- {if gold >= 4} [Buy a tonic](#herbalist)
- [Set out](#road-1)

## Forge
change: gold - 6
adds: sword

- [Go back](#shop)

## Herbalist
change: gold - 4
change: tonics + 1

- [Go back](#shop)
${fight(1, 7, 8)}${fight(2, 8, 10)}${fight(3, 10, 12)}
## Road 4
ending: win

You are through.

## Lost
ending: lose

You fall.
`;
}
