import { createHash, randomUUID } from "node:crypto";
import { realpath, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { makeFolder, OWNER_ONLY_MODE, replaceFile, syncFolder } from "../disk.js";
import { ignoreErrorCodes } from "../errors.js";
import type { BackupRecord, BulkStore, SkippedRecord } from "./bulk-store.js";
import { BackupError } from "./bulk-store.js";
import {
  BACKUP_FORMAT,
  explainBackupFileError,
  MAX_BACKUP_LINE_LENGTH,
  MAX_BACKUP_RECORDS,
  parseBackupRecord,
} from "./format.js";
import { looksLikeBackup, readBackup } from "./read-backup.js";

const WRITE_BYTES = 2 ** 20;

/** Copies every record into a file, which appears whole or not at all. Returns that file's name. */
export async function backUp(
  store: BulkStore,
  file: string,
  progress: BackupProgressListener,
): Promise<{ summary: BackupSummary; file: string }> {
  const summary = new BackupSummary();
  try {
    const earlier = await findEarlierBackup(file);
    const path = earlier ?? file;
    await makeFolder(dirname(path));
    // The earlier backup is kept if it may have the last good copy of a record that is damaged now.
    const aside = () => (earlier && summary.damaged.length > 0 ? `${path}.incomplete` : undefined);
    const options = { objectMode: false, highWaterMark: WRITE_BYTES };
    const text = Readable.from(linesFor(store, summary, progress), options);
    const bytes = /\.gz$/i.test(file) ? pipeline(text, createGzip(), () => {}) : text;
    const temp = join(dirname(path), `statemaze-${randomUUID()}.partial`);
    await replaceFile(() => aside() ?? path, bytes, temp, OWNER_ONLY_MODE).finally(() =>
      text.destroy(),
    );
    await syncFolder(dirname(path));
    return { summary, file: aside() ?? file };
  } catch (error) {
    throw explainBackupFileError(`write ${file}`, error);
  }
}

async function* linesFor(
  store: BulkStore,
  summary: BackupSummary,
  progress: BackupProgressListener,
): AsyncGenerator<string> {
  const checksum = createHash("sha256");
  const summed = (text: string) => {
    checksum.update(text).update("\n");
    return `${text}\n`;
  };
  const made = new Date().toISOString();
  yield summed(JSON.stringify({ statemaze: "backup", format: BACKUP_FORMAT, made }));
  for await (const record of store.records()) {
    const [found, text] = lineFor(record);
    summary.count(found);
    yield summed(text);
    progress("Copying", summary.records);
  }
  assertWorthKeeping(store, summary);
  yield `${JSON.stringify({ records: summary.records, sha256: checksum.digest("hex") })}\n`;
}

/** A record that a restore would refuse is skipped here, or it would make the whole backup fail. */
function lineFor(found: BackupRecord | SkippedRecord): [BackupRecord | SkippedRecord, string] {
  if ("damaged" in found) return [found, JSON.stringify(found)];
  const skip = (fault: string) => {
    const name = `${JSON.stringify(found.key.slice(0, 80))} in ${found.collection}`;
    return lineFor({ damaged: `The record ${name} cannot be copied: ${fault}` });
  };
  const entry = parseBackupRecord(found);
  if (typeof entry === "string") return skip(entry);
  const text = JSON.stringify(entry);
  return text.length > MAX_BACKUP_LINE_LENGTH ? skip("it is too large") : [entry, text];
}

function assertWorthKeeping({ name }: BulkStore, { records, damaged }: BackupSummary): void {
  if (records > MAX_BACKUP_RECORDS) {
    const limit = MAX_BACKUP_RECORDS.toLocaleString("en");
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
  store: BulkStore,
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
  await store.fill(entries());
  return restored;
}

/** Called for each record. If it throws, the backup or restore stops and cleans up. */
export type BackupProgressListener = (
  stage: "Copying" | "Checking" | "Restoring",
  done: number,
) => void;

/** What has gone into a backup, or come out of one. */
export class BackupSummary {
  readonly counts = new Map<string, number>();
  /** A sentence for each record that the backup lacks. */
  readonly damaged: string[] = [];
  records = 0;

  count(found: BackupRecord | SkippedRecord): void {
    if ("damaged" in found) {
      this.damaged.push(found.damaged);
    } else {
      this.counts.set(found.collection, (this.counts.get(found.collection) ?? 0) + 1);
      this.records++;
    }
  }
}

/** The real path of the earlier backup that `file` holds, if any. Throws if it holds anything else. */
async function findEarlierBackup(file: string): Promise<string | undefined> {
  const stats = await stat(file).catch(ignoreErrorCodes("ENOENT"));
  if (!stats && !/[\\/]$/.test(file)) return undefined;
  if (!stats?.isFile() || (stats.size > 0 && !(await looksLikeBackup(file)))) {
    throw new BackupError(
      `${file} is not a backup file, and has been left as it is. Choose another name.`,
    );
  }
  // A link is followed, since a rename would replace the link and leave its file stale.
  return stats.size > 0 ? realpath(file) : undefined;
}
