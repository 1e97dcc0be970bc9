import { describe } from "vitest";
import { FolderVault } from "../../src/store/backup/folder-vault.js";
import { scratchFolder } from "../support/folders.js";
import { migrationContract } from "./migration-contract.js";
import { storeAt } from "./stores.js";

describe("migrations on files", () => {
  migrationContract(async () => {
    const folder = scratchFolder();
    return { vault: new FolderVault(folder), connect: () => storeAt(folder) };
  });
});
