import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Says why a suite will be skipped. Under CI nothing may be missing. */
export function missing(what: string): undefined {
  if (process.env.CI) throw new Error(`CI needs ${what}.`);
  process.stderr.write(`SKIPPED: some tests need ${what}.\n`);
  return undefined;
}

/** The path of the first of these programs on PATH, for `describe.skipIf`. */
export function findProgram(...names: string[]): string | undefined {
  // Debian puts servers in /usr/sbin, which only root has on PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find(existsSync) ?? missing(`${names[0]} on PATH`);
}

/** The folder of a public test set, which is not ours to ship. */
export function findCorpus(name: string): string | undefined {
  const root = process.env.STATEMAZE_CORPUS;
  if (root && existsSync(resolve(root, name))) return resolve(root, name);
  return missing(`the public test set "${name}" in the folder that STATEMAZE_CORPUS names`);
}
