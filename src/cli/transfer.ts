import { printable } from "../runtime/log.js";
import { FolderVault } from "../store/backup/folder-vault.js";
import type { Progress, Tally } from "../store/backup/tally.js";
import { BackupError, censusText, type Vault } from "../store/backup/vault.js";
import { PostgresVault } from "../store/postgres/vault.js";
import { formatCount } from "../text/format.js";
import type { StoreOptions } from "./open-store.js";
import { progressLog } from "./progress-line.js";

/** Done, but for damaged records. */
const INCOMPLETE = 3;

export function vaultOf({ data, database }: StoreOptions): Vault {
  return database === undefined ? new FolderVault(data) : new PostgresVault(database);
}

/** Shows how a backup or a restore is going, and lets it clear up after itself when it is stopped. */
export async function withProgress<T>(task: (progress: Progress) => Promise<T>): Promise<T> {
  const line = progressLog(process.stderr);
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

/** As in "3 records (2 in seekers, 1 in site)". */
export function tallyText({ records, census }: Tally): string {
  return records === 0 ? "no records" : `${formatCount(records, "record")} (${censusText(census)})`;
}

export function reportDamage({ damaged }: Tally, advice: string): void {
  if (damaged.length === 0) return;
  for (const sentence of damaged) console.error(`Not in the backup: ${printable(sentence)}`);
  console.error(`statemaze: The backup lacks ${formatCount(damaged.length, "record")}. ${advice}`);
  process.exitCode = INCOMPLETE;
}
