import { resolve } from "node:path";
import type { Command } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { stripControls } from "../runtime/log.js";
import type { BackupProgressListener, BackupSummary } from "../store/backup/backup.js";
import { backUp, restoreBackup } from "../store/backup/backup.js";
import { BackupError, type BulkStore, formatRecordCounts } from "../store/backup/bulk-store.js";
import { formatCount } from "../text/format.js";
import { addStoreOptions, parseNonEmpty, type StoreOptions } from "./options.js";
import { createProgressLog } from "./output.js";

export function addBackupCommand(program: Command): void {
  const command = program
    .command("backup")
    .summary("copy every saved record into one file")
    .description(
      "Copy every saved record into one file, even while the server runs. Game files are left out. Exits with 3 if a damaged record had to be left out too.",
    )
    .argument("<file>", "where to write it; a name that ends in .gz is compressed", parseNonEmpty);
  addStoreOptions(command).action(backUpSite);
}

async function backUpSite(name: string, options: StoreOptions): Promise<void> {
  const store = await loadBulkStore(options);
  const { summary, file } = await withProgress((progress) => backUp(store, name, progress));
  console.log(`Wrote ${file}: ${formatBackupSummary(summary)} from ${store.name}.`);
  if (file !== name) console.log(`${name} is kept, since it may hold what is damaged now.`);
  console.log("Keep it private: whoever has it can sign in as anyone.");
  console.log(`Game files are not in a backup. Copy ${gamesFolder(resolve(options.data))} too.`);
  reportDamage(summary, "Mend or delete what is damaged, and back up again.");
}

export function addRestoreCommand(program: Command): void {
  const command = program
    .command("restore")
    .summary("put a backup's records into an empty store")
    .description(
      "Check a whole backup, and then put its records into a data folder or a database that has none. Exits with 3 if the backup lacks records that were damaged.",
    )
    .argument(
      "<file>",
      "a file that statemaze backup wrote, plain or compressed by gzip",
      parseNonEmpty,
    );
  addStoreOptions(command).action(restoreSite);
}

async function restoreSite(file: string, options: StoreOptions): Promise<void> {
  const store = await loadBulkStore(options);
  const summary = await withProgress((progress) => restoreBackup(file, store, progress));
  console.log(`Restored ${formatBackupSummary(summary)} into ${store.name}.`);
  console.log(
    `Game files are not in a backup. Copy yours into ${gamesFolder(resolve(options.data))}.`,
  );
  reportDamage(summary, "An earlier backup may have what is missing.");
}

/** The exit code when the work is done, but damaged records were left out. */
const EXIT_INCOMPLETE = 3;

/** The store that the options name. It is imported here, so that other commands start sooner. */
async function loadBulkStore({ data, database }: StoreOptions): Promise<BulkStore> {
  if (database === undefined) {
    const { FolderBulkStore } = await import("../store/lowdb/folder-bulk-store.js");
    return new FolderBulkStore(data);
  }
  const { PostgresBulkStore } = await import("../store/postgres/postgres-bulk-store.js");
  return new PostgresBulkStore(database);
}

/** Shows the progress of a backup or a restore. A signal makes the task throw and clean up. */
async function withProgress<T>(task: (progress: BackupProgressListener) => Promise<T>): Promise<T> {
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
function formatBackupSummary({ records, counts }: BackupSummary): string {
  return records === 0
    ? "no records"
    : `${formatCount(records, "record")} (${formatRecordCounts(counts)})`;
}

function reportDamage({ damaged }: BackupSummary, advice: string): void {
  if (damaged.length === 0) return;
  for (const sentence of damaged) console.error(`Not in the backup: ${stripControls(sentence)}`);
  console.error(`statemaze: The backup lacks ${formatCount(damaged.length, "record")}. ${advice}`);
  process.exitCode = EXIT_INCOMPLETE;
}
