import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { ignoring } from "./error-code.js";
import { isHashedName, plainKeyOf } from "./file-name.js";
import { readSnapshot } from "./record-file.js";
import { parseRecord } from "./record-text.js";
import { DamagedRecordError } from "./store.js";

/**
 * The keys of the records in a collection's folder. A plain file name tells its key even if the
 * file is damaged. A hashed one does not, so such a file goes to `onUnlisted` instead.
 */
export async function* keysIn(
  folder: string,
  onUnlisted?: (error: DamagedRecordError) => void,
): AsyncIterable<string> {
  const entries = await opendir(folder, { bufferSize: 1024 }).catch(ignoring("ENOENT"));
  for await (const { name } of entries ?? []) {
    try {
      const key = isHashedName(name) ? await keyInside(join(folder, name)) : plainKeyOf(name);
      if (key !== undefined) yield key;
    } catch (error) {
      if (!(error instanceof DamagedRecordError)) throw error;
      onUnlisted?.(error);
    }
  }
}

async function keyInside(path: string): Promise<string | undefined> {
  const snapshot = await readSnapshot(path);
  return snapshot && parseRecord(snapshot.text, path).key;
}
