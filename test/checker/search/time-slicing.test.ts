import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { check } from "../../../src/index.js";
import { keyHub } from "../../bench/key-hub.js";
import { gameOf } from "../../support/games.js";

const hub = gameOf(keyHub(10));

describe("a long check", () => {
  // A second passes at every look at the clock, so the search is long on any machine.
  beforeEach(() => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
  });

  it("yields to the event loop between its reports of progress", async () => {
    let turns = 0;
    let timer = setImmediate(function count() {
      turns++;
      timer = setImmediate(count);
    });
    onTestFinished(() => clearImmediate(timer));

    const reports: { states: number; turns: number }[] = [];
    await check(hub, { onProgress: (states) => reports.push({ states, turns }) });

    expect(reports.length).toBeGreaterThan(3);
    expect(new Set(reports.map(({ turns }) => turns)).size).toBe(reports.length);
    const counts = reports.map(({ states }) => states);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  });

  it("stops as soon as it is aborted", async () => {
    const stop = new AbortController();
    const onProgress = vi.fn(() => stop.abort(new Error("Enough.")));
    await expect(check(hub, { onProgress, signal: stop.signal })).rejects.toThrow("Enough.");
    expect(onProgress).toHaveBeenCalledOnce();
  });

  it("does not begin if it is aborted already", async () => {
    const start = vi.spyOn(hub, "start");
    await expect(check(hub, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
    expect(start).not.toHaveBeenCalled();
  });
});
