import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ComputerPool, type MoveRequest } from "../../src/matches/computer-pool.js";

function startPool() {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return { pool: new ComputerPool(pino({ enabled: false }), stop.signal), stop };
}

async function request(level: string, game = "quoridor"): Promise<MoveRequest> {
  return { game, progress: { moves: [], inHand: null }, seat: 0, level };
}

describe("ComputerPool", () => {
  it("gives no move for a request that is no longer wanted", async () => {
    expect(await startPool().pool.chooseMove(async () => undefined)).toBeUndefined();
  });

  it("rejects with a thread's error, and still answers the next request", async () => {
    const { pool } = startPool();
    await expect(pool.chooseMove(() => request("easy", "chess"))).rejects.toThrow("no game");
    expect(await pool.chooseMove(() => request("easy"))).toHaveProperty("id");
  });

  it("abandons its searches, and loads no more requests, once the server is stopping", async () => {
    const { pool, stop } = startPool();
    await pool.chooseMove(() => request("easy"));
    const searching = pool.chooseMove(() => request("hard"));
    await new Promise(setImmediate);
    stop.abort();
    expect(await searching).toBeUndefined();

    const loadRequest = vi.fn(() => request("easy"));
    expect(await pool.chooseMove(loadRequest)).toBeUndefined();
    expect(loadRequest).not.toHaveBeenCalled();
  });
});
