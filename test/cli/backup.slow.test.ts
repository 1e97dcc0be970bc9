import { once } from "node:events";
import { readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { entry, fileOf, sealed } from "../store/backup/backups.js";
import { start, statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";

describe("statemaze backup and restore", () => {
  it("both name a damaged record, copy the other records, and exit with 3", async () => {
    const [data, copy, file] = [scratchFolder(), scratchFolder(), fileOf("")];
    await statemaze(["restore", fileOf(sealed([entry("one")])), "--data", data]);
    writeFileSync(join(data, "seekers", "two.json"), "{");
    const told = { code: 3, stderr: expect.stringMatching(/Not in the backup: .*two\.json/) };
    expect(await statemaze(["backup", file, "--data", data])).toMatchObject(told);
    expect(await statemaze(["restore", file, "--data", copy])).toMatchObject(told);
    expect(readdirSync(join(copy, "seekers"))).toEqual(["one.json"]);
  });

  it.each([
    ["SIGINT", 1],
    ["SIGKILL", null],
  ] as const)("leave no records behind when a restore gets %s", async (signal, code) => {
    const data = scratchFolder();
    const file = fileOf(sealed(Array.from({ length: 20_000 }, (_, key) => entry(`${key}`))));
    const { child, finished } = start(["restore", file, "--data", data]);
    await once(watch(data, { persistent: false }), "change");
    child.kill(signal);
    expect((await finished).code).toBe(code);
    expect(readdirSync(data)).toEqual(signal === "SIGKILL" ? [".restoring"] : []);
  });
});
