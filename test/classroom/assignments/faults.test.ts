import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LowdbStore } from "../../../src/index.js";
import { StoreError } from "../../../src/store/store.js";
import { Client } from "../../support/client.js";
import { filesIn } from "../../support/files.js";
import { ALL_RIGHT, assign, playThrough, startLesson, submit } from "./lesson.js";

function damage(data: string, collection: string, ending = ".json"): void {
  const name = readdirSync(join(data, collection)).find((file) => file.endsWith(ending));
  writeFileSync(join(data, collection, name), "{");
}

async function deleteClass(teacher: Client) {
  await teacher.open("/admin/seekers?group=7B");
  const form = teacher.page.all("form").find(({ text }) => text.includes("Delete this class"));
  const hidden = form.all("input").map((one) => [one.attribute("name"), one.attribute("value")]);
  return teacher.open(form.attribute("action"), [...hidden, ["confirm", "yes"]]);
}

const recordsIn = (data: string) =>
  Object.keys(filesIn(data)).filter((path) => !/^(games|site)\b/.test(path));

/** Lets some writes through and fails the rest, as a crash would. The result says if any failed. */
async function crashAfter(writes: number, work: () => Promise<unknown>): Promise<boolean> {
  let left = writes;
  const spies = (["put", "delete"] as const).map((method) => {
    const real = LowdbStore.prototype[method];
    return vi.spyOn(LowdbStore.prototype, method).mockImplementation(function (...args) {
      return left-- > 0 ? real.apply(this, args) : Promise.reject(new StoreError("Gone."));
    });
  });
  const mend = () => {
    for (const spy of spies) spy.mockRestore();
  };
  onTestFinished(mend);
  await work().finally(mend);
  return left < 0;
}

describe("a damaged record", () => {
  it("of one team's attempts leaves the door, the other marks and deleting as they were", async () => {
    const { enter, teacher, marks, path, data, openPupil, stop } = await startLesson({
      "team-size": "2",
    });
    await playThrough(await enter("Ada", { team: "Owls" }), [["2"]], false);
    damage(data, "attempts");
    await playThrough(await enter("Bo", { team: "Bats" }), ALL_RIGHT);

    expect(await marks()).toMatchObject({ Ada: { Score: "", Attempts: "" }, Bo: { Score: "4" } });
    expect((await teacher.open(path)).text).toContain("Ada unreadable");
    expect((await teacher.open(`${path}/projector`)).all("li")).toHaveLength(1);
    expect((await teacher.open(`${path}/results`)).text).toContain(
      "attempts of Ada cannot be read",
    );
    await openPupil("Ada");
    await submit(teacher, { name: "points" }, { points: "1" });
    expect((await marks()).Ada.Score).toBe("1");
    await deleteClass(teacher);
    expect(recordsIn(data)).toEqual([]);
    expect((await stop()).stderr).toMatch(/team-1\.json cannot be read/);
  });

  it("of a pupil takes their entry and their attempts with it when it is deleted", async () => {
    const { enter, teacher, data } = await startLesson();
    await playThrough(await enter("Ada"), [["2"]], false);
    damage(data, "seekers");
    await teacher.open("/admin/seekers");
    await teacher.press("key", "ada", { confirm: "yes" });
    expect(JSON.stringify(filesIn(data))).not.toContain('\\"ada\\"');
    expect(readdirSync(join(data, "attempts"))).toEqual([]);
  });

  it("of an assignment leaves its pupils their home page, and goes with its class", async () => {
    const { enter, teacher, data } = await startLesson();
    const pupil = await enter("Ada");
    await playThrough(pupil, [["2"]], false);
    damage(data, "assignments");
    expect((await pupil.open("/")).status).toBe(200);
    expect((await teacher.open("/admin/assignments")).status).toBe(200);
    await deleteClass(teacher);
    expect(recordsIn(data)).toEqual([]);
  });
});

describe("a crash after any write", () => {
  it("while a pupil enters lets them in once when they try again", async () => {
    const { enter, marks, address } = await startLesson({ "team-size": "9" });
    const names: string[] = [];
    for (let crashed = true; crashed; ) {
      const [name, pupil] = [`Pupil ${names.length}`, new Client(address)];
      crashed = await crashAfter(names.length, () => enter(name, { team: "Owls" }, pupil));
      expect((await enter(name, { team: "Owls" }, pupil)).page.state, name).toBe("A1");
      names.push(name);
    }
    expect(names.length).toBeGreaterThan(2);
    expect(Object.values(await marks()).map((row) => [row.Name, row.Team])).toEqual(
      names.map((name) => [name, "Owls"]),
    );
  });

  it("while a class is deleted leaves nothing once that is done again", async () => {
    const { teacher, data } = await startLesson();
    for (let [writes, crashed] = [0, true]; crashed; writes++) {
      const { enter } = await assign(teacher);
      await (await enter("Ada")).walk("east");
      crashed = await crashAfter(writes, () => deleteClass(teacher));
      if (crashed) await deleteClass(teacher);
      expect(recordsIn(data), `after ${writes} writes`).toEqual([]);
    }
  });
});
