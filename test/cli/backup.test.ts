import { describe, expect, it } from "vitest";
import { fileOf } from "../store/backup/backups.js";
import { serve, start, statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { joinedClient } from "../support/matches.js";

describe("statemaze backup and restore", () => {
  it("copy a site in the middle of play, with its cookies and every move made before", async () => {
    const [data, copy, file] = [scratchFolder(), scratchFolder(), fileOf("")];
    const seeker = await joinedClient((await serve(data, "light-switch")).address, "seeker one");
    await seeker.open("/play/light-switch");
    const turn = Number((await seeker.walk("switch-on")).turn);
    const { child, finished } = start(["backup", file], { env: { STATEMAZE_DATA: data } });
    while (child.exitCode === null) await seeker.walk("switch-off switch-on");
    expect(await finished).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Wrote .*\(1 in seekers, .*Game files are not in a backup/s),
      stderr: expect.stringMatching(/^(Copying: \d+ records? so far\n)+$/),
    });

    expect(await statemaze(["restore", file, "--data", copy])).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Restored .*\(1 in seekers, .*Game files are not in a/s),
      stderr: expect.stringMatching(/^Checking: 1 record so far\n/),
    });
    seeker.address = (await serve(copy, "light-switch")).address;
    expect(Number((await seeker.open("/play/light-switch")).turn)).toBeGreaterThanOrEqual(turn);
  });
});
