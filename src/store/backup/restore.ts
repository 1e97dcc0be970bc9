import { readBackup } from "./read-backup.js";
import { type Progress, Tally } from "./tally.js";
import type { Entry, Vault } from "./vault.js";

/** Checks a backup to its last line, and only then puts its records into an empty store. */
export async function restore(file: string, vault: Vault, progress: Progress): Promise<Tally> {
  const checked = new Tally();
  for await (const found of readBackup(file)) {
    checked.count(found);
    progress("Checking", checked.records);
  }

  const restored = new Tally();
  // This reading checks it all again, so a file that has changed since undoes the restore.
  async function* entries(): AsyncGenerator<Entry> {
    for await (const found of readBackup(file)) {
      restored.count(found);
      if (!("damaged" in found)) yield found;
      progress("Restoring", restored.records);
    }
  }
  await vault.fill(entries());
  return restored;
}
