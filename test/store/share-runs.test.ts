import { setImmediate as tick } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { shareRuns } from "../../src/store/queue.js";
import { gate } from "./gate.js";

it("makes those who call during a run wait for the next, which they share", async () => {
  const [first, second] = [gate(), gate()];
  const task = vi.fn().mockReturnValueOnce(first.opened).mockReturnValueOnce(second.opened);
  const run = shareRuns(task);
  const early = run();
  await tick();
  const onLate = vi.fn();
  const late = [run().then(onLate), run().then(onLate), run().then(onLate)];

  first.open();
  await early;
  await tick();
  expect(onLate).not.toHaveBeenCalled();
  second.open();
  await Promise.all(late);
  expect(task).toHaveBeenCalledTimes(2);
});

it("fails everyone who shared a failed run, and nobody later", async () => {
  const run = shareRuns(vi.fn().mockRejectedValueOnce(new Error("no")));
  const shared = await Promise.allSettled([run(), run()]);
  expect(shared.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  await run();
});
