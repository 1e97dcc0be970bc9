import { resolve } from "node:path";
import type { Command } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { restoreBackup } from "../store/backup/backup.js";
import { addStoreOptions, parseNonEmpty, type StoreOptions } from "./options.js";
import { bulkStoreFor, formatTally, reportDamage, withProgress } from "./transfer.js";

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
  const vault = bulkStoreFor(options);
  const tally = await withProgress((progress) => restoreBackup(file, vault, progress));
  console.log(`Restored ${formatTally(tally)} into ${vault.name}.`);
  console.log(
    `Game files are not in a backup. Copy yours into ${gamesFolder(resolve(options.data))}.`,
  );
  reportDamage(tally, "An earlier backup may have what is missing.");
}
