import type { Dirent } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import type { Problem } from "../engine/problem.js";
import { MAX_FILE_BYTES } from "../formats/limits.js";
import { retryWhileBusy } from "../store/disk.js";
import { hasErrorCode } from "../store/errors.js";

/* Reads an author's files and folders, which may be huge, missing, or held by another program. */

/** What editors and operating systems leave lying in a folder. */
export const JUNK_FILE =
  /^[.#~]|~$|^(thumbs\.db|desktop\.ini)$|\.(bak|tmp|sw[op]|part|crdownload)$/i;

export function listFolder(folder: string): Promise<Dirent[]> {
  return retryWhileBusy(() => readdir(folder, { withFileTypes: true }));
}

/** Returns the file's bytes, or a sentence on why they cannot be read. */
export async function readFileWithinLimit(
  file: string,
  max = MAX_FILE_BYTES,
): Promise<Uint8Array | string> {
  try {
    const stats = await retryWhileBusy(() => stat(file));
    if (!stats.isFile()) return "This is not a file that can be read.";
    if (stats.size <= max) return await retryWhileBusy(() => readFile(file));
    return `This file is over the limit of ${max / 2 ** 20} MB. Split the game in two.`;
  } catch (error) {
    return hasErrorCode(error, "ENOENT")
      ? "There is no such file. Check its name and its folder."
      : explainReadFailure(error);
  }
}

const READ_FAILURE = "This file cannot be opened";

export function explainReadFailure(error: unknown): string {
  return `${READ_FAILURE} (${(error as NodeJS.ErrnoException).code}). Check that it may be read.`;
}

/** Whether the system failed to read a file. Unlike a fault in its text, that may pass by itself. */
export function isReadFailure({ message }: Problem): boolean {
  return message.startsWith(READ_FAILURE);
}
