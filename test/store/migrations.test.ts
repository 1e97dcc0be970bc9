import { describe } from "vitest";
import { FolderBulkStore } from "../../src/store/lowdb/folder-bulk-store.js";
import { scratchFolder } from "../support/folders.js";
import { migrationContract } from "./migration-contract.js";
import { storeAt } from "./stores.js";

describe("migrations on files", () => {
  migrationContract(async () => {
    const folder = scratchFolder();
    return { bulk: new FolderBulkStore(folder), connect: () => storeAt(folder) };
  });
});
