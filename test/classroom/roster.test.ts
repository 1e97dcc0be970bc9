import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { newSeeker, seekers } from "../../src/accounts/seeker.js";
import { Roster } from "../../src/classroom/roster.js";
import { scratchStore } from "../support/site.js";

describe("the roster", () => {
  it("reads nobody until it is asked, and is not held up when it reads everybody again", async () => {
    const store = scratchStore();
    const list = vi.spyOn(store, "list");
    const roster = new Roster(store, pino({ enabled: false }));
    const join = (key: string) =>
      seekers.update(store, key, () => ({ save: newSeeker(key, null), result: undefined }));
    const keys = async () => (await roster.all()).map(({ key }) => key);
    await join("sam");
    expect(list).not.toHaveBeenCalled();
    expect(await keys()).toEqual(["sam"]);

    const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3_600_000);
    onTestFinished(() => clock.mockRestore());
    list.mockImplementation(async function* () {
      yield await new Promise<string>(() => {});
    });
    await join("ada");
    expect(await keys()).toEqual(["ada", "sam"]);
    expect(list).toHaveBeenCalledTimes(2);
  });
});
