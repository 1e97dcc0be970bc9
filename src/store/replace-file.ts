import { randomUUID } from "node:crypto";
import { lstat, open, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder, renameWithRetry, syncFolder } from "./disk.js";
import { ignoreErrorCodes } from "./errors.js";

/** A write that would not be safe. Its message is fit to show to the admin. */
export class UnsafePathError extends Error {
  override readonly name = "UnsafePathError";
}

/** Writes a file whole or not at all, so that neither a reader nor a power cut finds half of it. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  const folder = dirname(file);
  // The catalogue passes over a name that starts with a dot.
  const temporary = join(folder, `.${randomUUID()}.tmp`);
  const before = await stat(file).catch(ignoreErrorCodes("ENOENT"));
  try {
    const handle = await open(temporary, "wx", before?.mode);
    try {
      await handle.writeFile(bytes);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renameWithRetry(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
  await syncFolder(folder);
}

/** The same for a name such as `pictures/key.png`, which cannot lead out of the folder. */
export async function replaceInside(
  folder: string,
  name: string,
  bytes: Uint8Array,
): Promise<void> {
  const parts = name.split("/");
  let path = folder;
  for (const [index, part] of parts.entries()) {
    path = join(path, part);
    const found = await lstat(path).catch(ignoreErrorCodes("ENOENT"));
    const fits = !found || (index === parts.length - 1 ? found.isFile() : found.isDirectory());
    if (!fits || part === "..") {
      throw new UnsafePathError(
        `“${part}” in the games folder is a link, or is otherwise in the way.`,
      );
    }
  }
  await makeFolder(dirname(path));
  await replaceFile(path, bytes);
}
