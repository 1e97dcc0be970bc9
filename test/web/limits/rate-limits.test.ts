import { setImmediate as settle } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { ConcurrencyLimit } from "../../../src/web/http/limits.js";
import {
  FairQueue,
  MAX_TRACKED_KEYS,
  networkOf,
  RateLimiter,
} from "../../../src/web/http/rate-limits.js";

describe("a fair queue with room for four", () => {
  // A letter is the party, and the first to come goes straight in.
  it.each([
    ["keeps one party in order", "a1 a2 a3", "a1 a2 a3", ""],
    ["lets parties take turns", "a1 a2 a3 a4 b1", "a1 a2 b1 a3 a4", ""],
    ["turns away a crowd's last", "a1 a2 a3 a4 a5 a6", "a1 a2 a3 a4 a5", "a6"],
    ["makes room at the crowd's cost", "a1 a2 a3 a4 a5 b1 b2", "a1 a2 b1 a3 b2", "a5 a4"],
    ["turns away the newcomer in a tie", "a1 b1 c1 d1 e1 f1", "a1 b1 c1 d1 e1", "f1"],
  ])("%s", async (_, arrivals, served, refused) => {
    const queue = new FairQueue({ atOnce: 1, room: 4 });
    const [inside, outside]: [string[], string[]] = [[], []];
    await Promise.all(
      arrivals.split(" ").map(async (who) => {
        const leave = await queue.enter(who.charAt(0));
        (leave ? inside : outside).push(who);
        await settle();
        leave?.();
      }),
    );
    expect([inside.join(" "), outside.join(" ")]).toEqual([served, refused]);
  });
});

describe("a rate of two a minute", () => {
  it.each([
    ["says how long is left", [0, 1, 2, 59], [0, 0, 58, 1]],
    ["starts afresh", [0, 1, 60, 61, 62], [0, 0, 0, 0, 58]],
    ["outlasts a clock that is put back", [100, 101, 5], [0, 0, 0]],
  ])("%s", (_, seconds, waits) => {
    const rate = new RateLimiter({ tries: 2, seconds: 60 });
    expect(seconds.map((second) => rate.consume("ada", second * 1000))).toEqual(waits);
  });

  it("remembers only so many keys", () => {
    const rate = new RateLimiter({ tries: 2, seconds: 60 });
    for (const key of ["ada", "ada", ...Array(MAX_TRACKED_KEYS).keys()])
      rate.consume(String(key), 0);
    expect(rate.consume("ada", 0)).toBe(0);
  });
});

it("takes a place in every share or in none", () => {
  const places = new ConcurrencyLimit();
  const take = (who: string) => places.acquire([who, 1], ["everyone", 2]);
  const leave = take("ada");
  expect(["ada", "ben", "cai"].map((who) => Boolean(take(who)))).toEqual([false, true, false]);
  leave?.();
  expect(take("cai")).toBeDefined();
});

it.each([
  ["192.0.2.7", "192.0.2.7"],
  ["192.0.2.7:51234", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:DB8:0:1ff::9", "2001:db8:0:100::/56"],
  ["[2001:db8::9]:51234", "2001:db8::/56"],
  ["fe80::1%eth0", "fe80::/56"],
  ["anything", "unknown"],
  [undefined, "unknown"],
])("counts %s as the network %s", (ip, network) => {
  expect(networkOf(ip)).toBe(network);
});
