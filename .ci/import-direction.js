// Fails if a folder of src/ imports one that is above or beside it, or a pure one imports I/O.
// Cycles between files are found by the linter.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

/** Each layer may import itself and the layers after its own row. */
const LAYERS = [
  ["index.ts", "cli"],
  ["web"],
  ["lti"],
  ["classroom"],
  ["editor"],
  ["catalogue"],
  ["matches"],
  ["play"],
  ["accounts"],
  ["store", "checker", "formats"],
  ["runtime"],
  ["games"],
  ["quests"],
  ["engine"],
  ["text"],
];
const PURE = ["games", "quests", "engine", "text"];
const PURE_PACKAGES = [
  "culori/fn",
  "fastest-levenshtein",
  "intl-messageformat",
  "lru-cache",
  "zod",
  "temml",
  "@rgrove/parse-xml",
  // To load one of the above at its first use.
  "node:module",
  "parse5",
  "hast",
  "hast-util-from-parse5",
  "hast-util-sanitize",
];

const rankOf = (layer) => LAYERS.findIndex((row) => row.includes(layer));

function faultOf(file, specifier) {
  const [layer] = file.split("/");
  if (rankOf(layer) < 0) return `${layer} is in no layer`;
  if (!specifier.startsWith(".")) {
    const impure = PURE.includes(layer) && !PURE_PACKAGES.includes(specifier);
    return impure ? `${layer} must stay pure` : undefined;
  }
  const [target] = posix.join(posix.dirname(file), specifier).split("/");
  const allowed = target === layer || rankOf(target) > rankOf(layer);
  return allowed ? undefined : `${layer} may not depend on ${target}`;
}

const files = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll(sep, "/"));

for (const file of files) {
  const source = readFileSync(`src/${file}`, "utf8");
  for (const match of source.matchAll(
    /(?:^(?:import|export|\}).*from |^import |import\()"(.+?)"/gm,
  )) {
    const fault = faultOf(file, match[1]);
    if (fault) {
      console.error(`src/${file} imports "${match[1]}": ${fault}.`);
      process.exitCode = 1;
    }
  }
}
console.log(`Checked the imports of ${files.length} files.`);
