import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../support/folders.js";
import { storeAt, storeWithAda } from "./stores.js";

describe("a folder in use", () => {
  it("is refused to a second store until the first is closed", async () => {
    const { store, folder } = await storeWithAda();
    const second = storeAt(folder);
    await expect(second.get("seekers", "ada")).rejects.toMatchObject({
      name: "StoreError",
      message: `Another statemaze is using ${folder}. Stop it first, or use another data folder.`,
    });
    await store.close();
    await second.open();
  });

  it("is known under any other name", async () => {
    const { folder } = await storeWithAda();
    const link = join(scratchFolder(), "link");
    symlinkSync(folder, link, "junction");
    for (const name of [link, relative(".", folder), `${folder}/seekers/../`]) {
      await expect(storeAt(name).open()).rejects.toThrow("Another statemaze");
    }
  });

  it("goes to one of many stores that open it at once", async () => {
    const folder = join(scratchFolder(), "data");
    const tries = await Promise.allSettled(Array.from({ length: 8 }, () => storeAt(folder).open()));
    expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  it("can be copied, and the copy opened", async () => {
    const { folder } = await storeWithAda();
    const copy = scratchFolder();
    cpSync(folder, copy, { recursive: true });
    expect((await storeAt(copy).get("seekers", "ada"))?.value).toEqual({ cell: "B1" });
  });

  it("does not, once deleted, pass its lock to a new folder", async () => {
    const parent = scratchFolder();
    await storeAt(join(parent, "old")).open();
    rmSync(join(parent, "old"), { recursive: true });
    mkdirSync(join(parent, "new"));
    await storeAt(join(parent, "new")).open();
  });
});
