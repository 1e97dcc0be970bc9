import { setImmediate as tick } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { KeyedQueue } from "../../src/store/queue.js";
import { gate } from "./gate.js";

it("runs the tasks of one key in order, one at a time", async () => {
  const queue = new KeyedQueue();
  const log: string[] = [];
  const task = (name: string) => async () => {
    log.push(`${name} begins`);
    await tick();
    log.push(`${name} ends`);
  };
  const first = queue.run("ada", task("a"));
  const second = queue.run("ada", task("b"));
  await first;
  await Promise.all([second, queue.run("ada", task("c"))]);
  expect(log).toEqual(["a begins", "a ends", "b begins", "b ends", "c begins", "c ends"]);
});

it("does not hold one key up for another", async () => {
  const queue = new KeyedQueue();
  const { opened, open } = gate();
  const slow = queue.run("ada", () => opened);
  expect(await queue.run("sam", async () => "done")).toBe("done");
  open();
  await slow;
});

it("gives a failure to its own caller, and carries on", async () => {
  const queue = new KeyedQueue();
  const failed = queue.run("ada", () => Promise.reject(new Error("no")));
  const next = queue.run("ada", async () => "done");
  await expect(failed).rejects.toThrow("no");
  expect(await next).toBe("done");
});

it("is idle only once the tasks that came meanwhile are done too", async () => {
  const queue = new KeyedQueue();
  const [early, late] = [gate(), gate()];
  const onIdle = vi.fn();
  void queue.run("ada", () => early.opened);
  const idle = queue.idle().then(onIdle);
  void queue.run("sam", () => late.opened);

  early.open();
  await tick();
  expect(onIdle).not.toHaveBeenCalled();
  late.open();
  await idle;
});
