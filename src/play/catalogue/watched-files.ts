import { stat } from "node:fs/promises";
import { type GameFile, listGameFiles, readGameFile } from "./game-file.js";

/**
 * The game files under some paths, as they are now. It looks at them when asked, and needs no
 * notice from the system: those are lost when an editor saves by renaming, or on a shared disk.
 */
export class WatchedFiles {
  readonly paths: readonly string[];
  readonly #loaded = new Map<string, { stamp: string; file: GameFile }>();
  #lastLook: ReadonlyMap<string, string> | undefined;

  constructor(paths: readonly string[]) {
    this.paths = paths;
  }

  /** In the order first seen. A file that an edit has broken still has its last good game. */
  get files(): GameFile[] {
    return Array.from(this.#loaded.values(), ({ file }) => file);
  }

  /**
   * Reads what has changed. Gives the files read, and whether any was read or removed.
   * `saved` is a file that is known to be whole, and is read at once.
   */
  async refresh(saved?: string): Promise<{ read: GameFile[]; changed: boolean }> {
    const look = await this.#look();
    const last = this.#lastLook ?? look;
    this.#lastLook = look;

    const read: GameFile[] = [];
    let changed = false;
    for (const path of new Set([...this.#loaded.keys(), ...look.keys()])) {
      const stamp = look.get(path);
      const loaded = this.#loaded.get(path);
      // A change counts once two looks agree, so that a save is never caught half made.
      const isDue = stamp !== loaded?.stamp && stamp === last.get(path);
      if (!isDue && path !== saved) continue;
      changed = true;
      if (stamp === undefined) {
        this.#loaded.delete(path);
        continue;
      }
      const file = await readGameFile(path);
      const kept = stamp === MISSING ? undefined : loaded?.file.content;
      this.#loaded.set(path, { stamp, file: { ...file, content: file.content ?? kept } });
      read.push(file);
    }
    return { read, changed };
  }

  async #look(): Promise<Map<string, string>> {
    const files = (await Promise.all(this.paths.map(listGameFiles))).flat();
    return new Map(
      await Promise.all(files.map(async (file) => [file, await stampOf(file)] as const)),
    );
  }
}

const MISSING = "missing";

async function stampOf(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : MISSING;
}
