import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { ExpiringRecords, sweepExpired } from "../../src/store/expiring-records.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { scratchStore } from "../support/site.js";
import { keysOf } from "./contract.js";

const brief = new ExpiringRecords("brief", z.string(), 1);
const lasting = new ExpiringRecords("lasting", z.string(), 60);

describe("scratch", () => {
  it("stays out of a store that one server has to itself", async () => {
    const store = scratchStore();
    await brief.update(store, "a", () => "words");
    expect([await brief.read(store, "a"), await keysOf(store, "scratch")]).toEqual(["words", []]);
  });

  it("expires in a shared store, and is then deleted", async () => {
    const store = Object.assign(new MemoryStore(), { watch() {} });
    for (const kind of [brief, lasting]) await kind.update(store, "a", () => "words");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect([await brief.all(store), await lasting.all(store)]).toEqual([[], [["a", "words"]]]);
    await sweepExpired(store);
    expect(await keysOf(store, "scratch")).toEqual(["lasting/a"]);
  });

  it("is kept if it is written again during a sweep", async () => {
    const store = Object.assign(new MemoryStore(), { watch() {} });
    await brief.update(store, "a", () => "old");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    vi.spyOn(store, "list").mockImplementation(async function* () {
      yield "brief/a";
      await brief.update(store, "a", () => "new");
    });
    await sweepExpired(store);
    expect(await brief.read(store, "a")).toBe("new");
  });
});
