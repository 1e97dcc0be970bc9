import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { packagePath } from "../package-folder.js";
import { BUILT_IN_GAMES } from "./built-in.js";
import { gather, type Loaded, readGameFiles } from "./gather.js";

/** The named games, each a file, a folder or a built-in id. */
export async function loadNamed(names: readonly string[]): Promise<Loaded> {
  const builtIn = BUILT_IN_GAMES.filter(({ id }) => names.includes(id));
  const paths = names.filter((name) => !builtIn.some(({ id }) => id === name));
  return gather(builtIn, await readGameFiles([...new Set(paths)]));
}

/** The built-in games, the user's own, and the samples that those do not replace. */
export async function loadAll(dataFolder: string): Promise<Loaded> {
  const folder = join(dataFolder, "games");
  await mkdir(folder, { recursive: true });
  const own = await readGameFiles([folder]);
  const samples = await readGameFiles([packagePath("data/samples")]);
  const kept = samples.filter((sample) => !own.some(({ game }) => game?.id === sample.game?.id));
  return gather(BUILT_IN_GAMES, [...own, ...kept]);
}
