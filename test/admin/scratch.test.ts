import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { MemoryStore } from "../../src/play/admin/memory-store.js";
import { Scratch, sweepScratch } from "../../src/play/admin/scratch.js";
import { keysOf } from "../store/contract.js";
import { scratchStore } from "../support/site.js";

const brief = new Scratch("brief", z.string(), 1);
const lasting = new Scratch("lasting", z.string(), 60);

describe("scratch", () => {
  it("stays out of a store that one server has to itself", async () => {
    const store = scratchStore();
    await brief.update(store, "a", () => "words");
    expect([await brief.read(store, "a"), await keysOf(store, "scratch")]).toEqual(["words", []]);
  });

  it("lapses in a shared store, and is then swept away", async () => {
    const store = Object.assign(new MemoryStore(), { watch() {} });
    for (const kind of [brief, lasting]) await kind.update(store, "a", () => "words");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect([await brief.all(store), await lasting.all(store)]).toEqual([[], [["a", "words"]]]);
    await sweepScratch(store);
    expect(await keysOf(store, "scratch")).toEqual(["lasting/a"]);
  });
});
