import { Low } from "lowdb";
import { LRUCache } from "lru-cache";
import type { DataFolder } from "./data-folder.js";
import { RecordFile } from "./record-file.js";
import type { Stored } from "./store.js";

/** Roughly what an entry costs beyond its text, so that tiny records are bounded too. */
const ENTRY_OVERHEAD = 512;
/** lowdb shares its default data among all who use it, so ours is never handed out. */
const ABSENT: Stored = { revision: 0, value: {} };

interface Entry {
  readonly file: RecordFile;
  readonly stored: Stored | undefined;
}

/** The records last used, by path. It holds only what is on the disk, and checks that it is. */
export class RecordCache {
  readonly #entries: LRUCache<string, Entry>;

  constructor(maxSize: number) {
    this.#entries = new LRUCache({
      maxSize,
      sizeCalculation: ({ file }) => file.size + ENTRY_OVERHEAD,
    });
  }

  async read(folder: DataFolder, path: string, key: string): Promise<Entry> {
    const cached = this.#entries.get(path);
    if (cached && !cached.file.hasChanged()) return cached;
    this.forget(path);

    const file = new RecordFile(folder, path, key);
    const low = new Low(file, ABSENT);
    await low.read();
    const entry = { file, stored: low.data === ABSENT ? undefined : low.data };
    // Misses are not kept, or a stranger trying names could push out the real seekers.
    if (entry.stored) this.#entries.set(path, entry);
    return entry;
  }

  async write(file: RecordFile, path: string, stored: Stored): Promise<void> {
    // A Low keeps its data when a write fails, so each write has its own and is published after.
    await new Low(file, stored).write();
    this.#entries.set(path, { file, stored });
  }

  forget(path: string): void {
    this.#entries.delete(path);
  }
}
