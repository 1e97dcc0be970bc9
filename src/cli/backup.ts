import { resolve } from "node:path";
import type { Command } from "commander";
import { gamesFolder } from "../catalogue/catalogue.js";
import { backUp } from "../store/backup/back-up.js";
import { addStoreOptions, type StoreOptions } from "./open-store.js";
import { notEmpty } from "./options.js";
import { reportDamage, tallyText, vaultOf, withProgress } from "./transfer.js";

export function addBackup(program: Command): void {
  const command = program
    .command("backup")
    .summary("copy every saved record into one file")
    .description(
      "Copy every saved record into one file, even while the server runs. Game files are left out. Exits with 3 if a damaged record had to be left out too.",
    )
    .argument("<file>", "where to write it; a name that ends in .gz is compressed", notEmpty);
  addStoreOptions(command).action(backUpSite);
}

async function backUpSite(name: string, options: StoreOptions): Promise<void> {
  const vault = vaultOf(options);
  const { tally, file } = await withProgress((progress) => backUp(vault, name, progress));
  console.log(`Wrote ${file}: ${tallyText(tally)} from ${vault.name}.`);
  if (file !== name) console.log(`${name} is kept, since it may hold what is damaged now.`);
  console.log("Keep it private: whoever has it can sign in as anyone.");
  console.log(`Game files are not in a backup. Copy ${gamesFolder(resolve(options.data))} too.`);
  reportDamage(tally, "Mend or delete what is damaged, and back up again.");
}
