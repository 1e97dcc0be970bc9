import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createProgressLine } from "../../src/cli/output.js";

describe("the progress line", () => {
  /** What is written in a search that reports after each of these pauses. */
  function writtenAfter(pauses: number[], isTTY: boolean): string[] {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const written: string[] = [];
    const line = createProgressLine({ isTTY, write: (text) => written.push(text) });
    for (const [index, pause] of pauses.entries()) {
      vi.advanceTimersByTime(pause);
      line.show(() => `Report ${index + 1}`);
    }
    line.clear();
    return written;
  }

  it("rewrites itself a few times a second on a terminal, and is then erased", () => {
    const erase = "\r\u001b[K";
    expect(writtenAfter([500, 10, 500], true)).toEqual([
      `${erase}Report 1`,
      `${erase}Report 3`,
      erase,
    ]);
  });

  it("is not shown for a short search", () => {
    expect(writtenAfter([10, 10], true)).toEqual([]);
  });

  it("is not written to a pipe", () => {
    expect(writtenAfter([500, 500], false)).toEqual([]);
  });
});
