import { describe } from "vitest";
import { beginPreview, findPreview } from "../../src/editor/previews.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { itNeverReusesRevisions } from "./contract.js";

describe("MemoryStore", () => {
  itNeverReusesRevisions(async () => new MemoryStore());
});

describe("a preview's store", () => {
  itNeverReusesRevisions(async () => {
    const site = new MemoryStore();
    const id = await beginPreview(site, "admin", { place: undefined, items: [] });
    return (await findPreview(site, id)).store;
  });
});
