import { printable } from "../runtime/log.js";
import { FolderVault } from "../store/backup/folder-vault.js";
import type { Progress, Tally } from "../store/backup/tally.js";
import { BackupError, censusText, type Vault } from "../store/backup/vault.js";
import { PostgresVault } from "../store/postgres/vault.js";
import { formatCount } from "../text/format.js";
import type { StoreOptions } from "./options.js";
import { createProgressLog } from "./output.js";

/** The exit code when the work is done, but damaged records were left out. */
const EXIT_INCOMPLETE = 3;

/** The store that the options name, for `backup` and `restore` to read or write whole. */
export function bulkStoreFor({ data, database }: StoreOptions): Vault {
  return database === undefined ? new FolderVault(data) : new PostgresVault(database);
}

/**
 * Shows the progress of a backup or a restore. A signal makes the task throw, so that it cleans up.
 */
export async function withProgress<T>(task: (progress: Progress) => Promise<T>): Promise<T> {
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
export function formatTally({ records, census }: Tally): string {
  return records === 0 ? "no records" : `${formatCount(records, "record")} (${censusText(census)})`;
}

export function reportDamage({ damaged }: Tally, advice: string): void {
  if (damaged.length === 0) return;
  for (const sentence of damaged) console.error(`Not in the backup: ${printable(sentence)}`);
  console.error(`statemaze: The backup lacks ${formatCount(damaged.length, "record")}. ${advice}`);
  process.exitCode = EXIT_INCOMPLETE;
}
