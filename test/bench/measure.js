/**
 * The median time of each task, in milliseconds. The tasks take turns, so that a busy period of
 * the machine slows all alike, and the first round only warms the compiler.
 */
export async function medians(tasks, rounds, measure = cpuTimeOf) {
  const times = tasks.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, task] of tasks.entries()) times[index].push(await measure(task));
  }
  return times.map((all) => percentile(all.slice(1), 50));
}

export function percentile(values, share) {
  const index = Math.min(Math.floor((values.length * share) / 100), values.length - 1);
  return values.toSorted((a, b) => a - b)[index];
}

export async function elapsedTimeOf(task) {
  const before = performance.now();
  await task();
  return performance.now() - before;
}

export async function cpuTimeOf(task) {
  // No task should pay for the garbage that the one before it left.
  globalThis.gc?.();
  const before = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Prints rows of like objects as a Markdown table, ready for the docs. */
export function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(shown))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${title}\n`);
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}

function shown(value) {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
