import { availableParallelism, cpus } from "node:os";

const BENCHMARKS = [
  "speed",
  "loading",
  "moves",
  "redraw",
  "veteran",
  "limits",
  "stalls",
  "checker",
  "many-keys",
  "odds",
  "quiz",
  "board",
  "school",
  "quoridor",
  "compare",
];

const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknown = names.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) {
  const { run } = await import(`./${name}.js`);
  await run();
}
