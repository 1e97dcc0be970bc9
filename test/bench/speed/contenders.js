import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, startCluster } from "./cluster.js";
import { CROWD } from "./crowd.js";
import { populate } from "./sample.js";
import { serve, startServer } from "./server.js";

/**
 * Lays out each contender's data under `folder`, and says how to start it. The crowd that joins
 * later is counted among the stored seekers.
 */
export async function prepareContenders(folder, sample, onEnd) {
  const [page, record] = [join(folder, "page.html"), join(folder, "record.json")];
  writeFileSync(page, sample.page.text, "latin1");
  writeFileSync(record, JSON.stringify(sample.record));
  const withoutUndo = join(folder, "without-undo.json");
  const dropUndo = (key, value) => (key === "history" ? undefined : value);
  writeFileSync(withoutUndo, JSON.stringify(sample.record, dropUndo));
  const place = (name) => mkdirSync(join(folder, name), { recursive: true });

  const script = (file, ...args) => {
    return () => startServer(new URL(file, import.meta.url), args);
  };
  const onFiles = (stored) => {
    const data = place(`files-${stored}`);
    populate(data, sample.record, stored - CROWD);
    const name = `statemaze, ${stored.toLocaleString("en")} stored`;
    return { name, keepsTurns: true, start: () => serve(["--data", data]) };
  };
  const tutorial = (name, ...args) => ({
    name: `Tutorial, 10,000 stored, ${name}`,
    keepsTurns: true,
    start: script("tutorial.js", page, 10_000 - CROWD, place(name), ...args),
  });
  const contenders = {
    bare: { name: "Bare Express", start: script("bare.js", page) },
    floor: {
      name: "Bare Express and the durable write",
      start: script("durable.js", page, record, place("floor")),
    },
    small: onFiles(100),
    medium: onFiles(10_000),
    large: onFiles(100_000),
    fullTutorial: tutorial("the same records", withoutUndo),
    leanTutorial: tutorial("only a place each"),
  };

  if (hasPostgres) {
    const cluster = await startCluster(join(folder, "cluster"));
    onEnd(cluster.stop);
    const args = ["--data", place("games"), "--database", cluster.url];
    contenders.postgres = {
      name: "statemaze, PostgreSQL",
      keepsTurns: true,
      start: () => serve(args),
    };
  } else {
    console.log("PostgreSQL is not installed as Debian does it, and is left out.");
  }
  // No contender's fsync should have to wait for all that was just written.
  if (process.platform !== "win32") execFileSync("sync");
  return contenders;
}
