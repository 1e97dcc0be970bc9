import { readFile, stat } from "node:fs/promises";
import { MAX_FILE_BYTES } from "../formats/limits.js";

/** The file's bytes, or why not. */
export async function readBounded(file: string): Promise<Uint8Array | string> {
  try {
    const stats = await stat(file);
    if (!stats.isFile()) return "This is not a file that can be read.";
    if (stats.size <= MAX_FILE_BYTES) return await readFile(file);
    return `This file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB. Split the game in two.`;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "There is no such file. Check its name and its folder.";
    return `This file cannot be opened (${code}). Check that it may be read.`;
  }
}
