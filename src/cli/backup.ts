import { resolve } from "node:path";
import type { Command } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { backUp } from "../store/backup/backup.js";
import { addStoreOptions, parseNonEmpty, type StoreOptions } from "./options.js";
import { bulkStoreFor, formatTally, reportDamage, withProgress } from "./transfer.js";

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
  const vault = bulkStoreFor(options);
  const { tally, file } = await withProgress((progress) => backUp(vault, name, progress));
  console.log(`Wrote ${file}: ${formatTally(tally)} from ${vault.name}.`);
  if (file !== name) console.log(`${name} is kept, since it may hold what is damaged now.`);
  console.log("Keep it private: whoever has it can sign in as anyone.");
  console.log(`Game files are not in a backup. Copy ${gamesFolder(resolve(options.data))} too.`);
  reportDamage(tally, "Mend or delete what is damaged, and back up again.");
}
