import { stripControls } from "../runtime/log.js";
import type { BackupProgressListener, BackupSummary } from "../store/backup/backup.js";
import { BackupError, type BulkStore, formatRecordCounts } from "../store/backup/bulk-store.js";
import { FolderBulkStore } from "../store/lowdb/folder-bulk-store.js";
import { PostgresBulkStore } from "../store/postgres/postgres-bulk-store.js";
import { formatCount } from "../text/format.js";
import type { StoreOptions } from "./options.js";
import { createProgressLog } from "./output.js";

/** The exit code when the work is done, but damaged records were left out. */
const EXIT_INCOMPLETE = 3;

/** The store that the options name, for `backup` and `restore` to read or write whole. */
export function bulkStoreFor({ data, database }: StoreOptions): BulkStore {
  return database === undefined ? new FolderBulkStore(data) : new PostgresBulkStore(database);
}

/**
 * Shows the progress of a backup or a restore. A signal makes the task throw, so that it cleans up.
 */
export async function withProgress<T>(
  task: (progress: BackupProgressListener) => Promise<T>,
): Promise<T> {
  const line = createProgressLog(process.stderr);
  let isStopped = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      isStopped = true;
    });
  }
  return task((stage, done) => {
    if (isStopped) throw new BackupError("Stopped. Nothing has been changed.");
    line.show(() => `${stage}: ${formatCount(done, "record")} so far`);
  }).finally(line.clear);
}

/** Such as "3 records (2 in seekers, 1 in site)". */
export function formatTally({ records, census }: BackupSummary): string {
  return records === 0
    ? "no records"
    : `${formatCount(records, "record")} (${formatRecordCounts(census)})`;
}

export function reportDamage({ damaged }: BackupSummary, advice: string): void {
  if (damaged.length === 0) return;
  for (const sentence of damaged) console.error(`Not in the backup: ${stripControls(sentence)}`);
  console.error(`statemaze: The backup lacks ${formatCount(damaged.length, "record")}. ${advice}`);
  process.exitCode = EXIT_INCOMPLETE;
}
