import { createHash, randomUUID } from "node:crypto";
import { open, realpath, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { makeFolder, OWNER_ONLY_MODE, renameWithRetry, syncFolder } from "../disk.js";
import { ignoreErrorCodes } from "../errors.js";
import {
  BackupError,
  type BackupRecord,
  type BulkStore,
  type SkippedRecord,
} from "./bulk-store.js";
import { explainFile, FORMAT, MAX_BACKUP_LINE_LENGTH, MAX_RECORDS, parseEntry } from "./format.js";
import { looksLikeBackup, readBackup } from "./read-backup.js";

export interface Backup {
  readonly tally: BackupSummary;
  /** Not the file that was asked for, if that had to be kept. */
  readonly file: string;
}

/** Copies every record into a file, which appears whole or not at all. */
export async function backUp(
  vault: BulkStore,
  file: string,
  progress: BackupProgressListener,
): Promise<Backup> {
  const tally = new BackupSummary();
  try {
    const target = await BackupFile.at(file);
    const written = await target.write(
      linesFor(vault, tally, progress),
      () => tally.damaged.length === 0,
    );
    return { tally, file: written };
  } catch (error) {
    throw explainFile(`write ${file}`, error);
  }
}

async function* linesFor(
  vault: BulkStore,
  tally: BackupSummary,
  progress: BackupProgressListener,
): AsyncGenerator<string> {
  const checksum = createHash("sha256");
  const summed = (text: string) => {
    checksum.update(text).update("\n");
    return `${text}\n`;
  };
  const made = new Date().toISOString();
  yield summed(JSON.stringify({ statemaze: "backup", format: FORMAT, made }));
  for await (const record of vault.records()) {
    const [found, text] = lineFor(record);
    tally.count(found);
    yield summed(text);
    progress("Copying", tally.records);
  }
  refuseUseless(vault, tally);
  yield `${JSON.stringify({ records: tally.records, sha256: checksum.digest("hex") })}\n`;
}

/** A record that a restore would refuse becomes a gap, or it would take all the others with it. */
function lineFor(found: BackupRecord | SkippedRecord): [BackupRecord | SkippedRecord, string] {
  if ("damaged" in found) return [found, JSON.stringify(found)];
  const gap = (fault: string) => {
    const name = `${JSON.stringify(found.key.slice(0, 80))} in ${found.collection}`;
    return lineFor({ damaged: `The record ${name} cannot be copied: ${fault}` });
  };
  const entry = parseEntry(found);
  if (typeof entry === "string") return gap(entry);
  const text = JSON.stringify(entry);
  return text.length > MAX_BACKUP_LINE_LENGTH ? gap("it is too large") : [entry, text];
}

function refuseUseless({ name }: BulkStore, { records, damaged }: BackupSummary): void {
  if (records > MAX_RECORDS) {
    const limit = MAX_RECORDS.toLocaleString("en");
    throw new BackupError(`${name} has more than the ${limit} records that a backup can hold.`);
  }
  if (records > 0) return;
  throw new BackupError(
    damaged.length > 0
      ? `No record in ${name} can be read, so no backup was written. The first: ${damaged[0]}`
      : `${name} holds no site, so no backup was written. Check --data or --database.`,
  );
}

/** Checks a backup to its last line, and only then puts its records into an empty store. */
export async function restoreBackup(
  file: string,
  vault: BulkStore,
  progress: BackupProgressListener,
): Promise<BackupSummary> {
  const checked = new BackupSummary();
  for await (const found of readBackup(file)) {
    checked.count(found);
    progress("Checking", checked.records);
  }

  const restored = new BackupSummary();
  // This reading checks it all again, so a file that has changed since undoes the restore.
  async function* entries(): AsyncGenerator<BackupRecord> {
    for await (const found of readBackup(file)) {
      restored.count(found);
      if (!("damaged" in found)) yield found;
      progress("Restoring", restored.records);
    }
  }
  await vault.fill(entries());
  return restored;
}

/** Told of each record as it goes by. If it throws, the work is given up and cleared away. */
export type BackupProgressListener = (
  stage: "Copying" | "Checking" | "Restoring",
  done: number,
) => void;

/** What has gone into a backup, or come out of one. */
export class BackupSummary {
  readonly census = new Map<string, number>();
  /** A sentence for each record that the backup lacks. */
  readonly damaged: string[] = [];
  records = 0;

  count(found: BackupRecord | SkippedRecord): void {
    if ("damaged" in found) {
      this.damaged.push(found.damaged);
    } else {
      this.census.set(found.collection, (this.census.get(found.collection) ?? 0) + 1);
      this.records++;
    }
  }
}

const WRITE_BYTES = 2 ** 20;

/** Where a backup is to go. It replaces nothing but an earlier backup, and that only when whole. */
export class BackupFile {
  readonly #name: string;
  readonly #earlier: string | undefined;

  private constructor(name: string, earlier?: string) {
    this.#name = name;
    this.#earlier = earlier;
  }

  static async at(name: string): Promise<BackupFile> {
    const stats = await stat(name).catch(ignoreErrorCodes("ENOENT"));
    if (!stats && !/[\\/]$/.test(name)) return new BackupFile(name);
    if (!stats?.isFile() || (stats.size > 0 && !(await looksLikeBackup(name)))) {
      throw new BackupError(
        `${name} is not a backup file, and has been left as it is. Choose another name.`,
      );
    }
    // A link is followed, since a rename would replace the link and leave its file stale.
    return new BackupFile(name, stats.size > 0 ? await realpath(name) : undefined);
  }

  /** Gives the name that the lines were saved under. */
  async write(lines: AsyncIterable<string>, isComplete: () => boolean): Promise<string> {
    const path = this.#earlier ?? this.#name;
    await makeFolder(dirname(path));
    const temp = join(dirname(path), `statemaze-${randomUUID()}.partial`);
    try {
      await this.#save(temp, lines);
      // The earlier backup may have the last good copy of a record that is damaged now.
      const aside = this.#earlier && !isComplete() ? `${path}.incomplete` : undefined;
      await renameWithRetry(temp, aside ?? path);
      await syncFolder(dirname(path));
      return aside ?? this.#name;
    } finally {
      await rm(temp, { force: true });
    }
  }

  async #save(path: string, lines: AsyncIterable<string>): Promise<void> {
    const handle = await open(path, "wx", OWNER_ONLY_MODE);
    const file = handle.createWriteStream({ flush: true, highWaterMark: WRITE_BYTES });
    await (/\.gz$/i.test(this.#name) ? pipeline(lines, createGzip(), file) : pipeline(lines, file));
  }
}
