import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { ALL_RIGHT, playThrough, stopClock, submit } from "../classroom/assignments/lesson.js";
import type { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { send } from "../support/teachers.js";
import { SOON, startCourse } from "./course.js";
import { ENDPOINT, IDA, KIT, SCORE_SCOPE, TestPlatform, VALE } from "./platform.js";

const ONE_WRONG = [["2"], ["4"], ["six-ish", "6"]];

async function gradebookOn(teacher: Client, path: string) {
  return (await teacher.open(path)).first("*", { id: "gradebook" }).text;
}

async function override(teacher: Client, path: string, name: string, points: string) {
  const link = (await teacher.open(path)).all("a").find(({ text }) => text === name);
  await send(teacher, `${link.attribute("href")}/mark`, { points });
}

async function retry(pupil: Client) {
  const { action, fields } = pupil.page.form("command", "restart");
  await pupil.open(action, { ...fields, confirm: "yes" });
}

describe("a mark", () => {
  it("follows the rule on attempts, and leaves out one that is still being played", async () => {
    const { launch, addLink, platform, link: first } = await startCourse({ attempts: "3" });
    const links = [
      first,
      (await addLink({ counts: "best" })).link,
      (await addLink({ counts: "last" })).link,
    ];
    for (const link of links) {
      const pupil = await launch(IDA, { link });
      await playThrough(pupil, ONE_WRONG);
      await retry(pupil);
      await playThrough(pupil, ALL_RIGHT);
      await retry(pupil);
      await playThrough(pupil, [["2"]], false);
    }
    const marks = () => links.map((link) => platform.markOf(IDA, link));
    await expect.poll(marks, SOON).toEqual(["3/4", "4/4", "4/4"]);
    expect(platform.scores.map(({ scoreGiven }) => scoreGiven)).not.toContain(1);
    expect(platform.scores[0]).toMatchObject({
      activityProgress: "Completed",
      gradingProgress: "FullyGraded",
    });
    expect(platform.calls.filter((path) => path === "/token")).toHaveLength(1);
  });

  it("changes with no move: by the clock, an accepted answer, an override and its removal", async () => {
    const wait = stopClock();
    const { launch, platform, link, teacher, path } = await startCourse({ minutes: "5" });
    await playThrough(await launch(IDA, { link }), [["two-ish", "2"], ["4"]], false);
    await playThrough(await launch(KIT, { link }), ALL_RIGHT);
    const marks = () => [IDA, KIT].map((pupil) => platform.markOf(pupil, link));
    await expect.poll(marks, SOON).toEqual([undefined, "4/4"]);

    wait(6);
    await expect.poll(marks, SOON).toEqual(["2/4", "4/4"]);
    await teacher.open(`${path}/results`);
    await teacher.press("answer", "two-ish");
    await override(teacher, path, "Kit Lark", "1.5");
    await expect.poll(marks, SOON).toEqual(["3/4", "1.5/4"]);
    await override(teacher, path, "Kit Lark", "");
    const ida = (await teacher.open(path)).all("a").find(({ text }) => text === "Ida Moss");
    await send(teacher, `${ida.attribute("href")}/removed`, { removed: "yes" });
    await expect.poll(marks, SOON).toEqual([undefined, "4/4"]);
    // The clock stood still, and yet the platform took every later timestamp.
    expect(platform.calls.filter((call) => call.endsWith("/scores"))).toHaveLength(6);
  });

  it("stays in the gradebook if its attempts' record is damaged", async () => {
    const { launch, platform, link, teacher, path, data } = await startCourse();
    await playThrough(await launch(IDA, { link }), ALL_RIGHT);
    await expect.poll(() => platform.markOf(IDA, link), SOON).toBe("4/4");
    const file = Object.keys(filesIn(data)).find((name) => name.startsWith("attempts/"));
    writeFileSync(join(data, file), "{");
    expect(await gradebookOn(teacher, path)).not.toContain("Not delivered");
    await playThrough(await launch(KIT, { link }), ALL_RIGHT);
    await expect.poll(() => platform.markOf(KIT, link), SOON).toBe("4/4");
    expect(platform.markOf(IDA, link)).toBe("4/4");
  });

  it("goes to every member of a team when the assignment is ended, and to the link's latest game alone", async () => {
    const { launch, addLink, platform, link, teacher, path } = await startCourse({
      "team-size": "2",
    });
    const pupils = [await launch(IDA, { link }), await launch(KIT, { link })];
    for (const pupil of pupils) await submit(pupil, { name: "team" }, { team: "Owls" });
    await playThrough(pupils[1], [["2"]], false);
    await send(teacher, `${path}/clock`, { action: "end" });
    await expect
      .poll(() => [IDA, KIT].map((one) => platform.markOf(one, link)), SOON)
      .toEqual(["1/4", "1/4"]);

    await launch(VALE, { link: { ...(await addLink()).link, id: link.id } });
    await override(teacher, path, "Ida Moss", "2");
    expect(await gradebookOn(teacher, path)).toContain("no column");
  });
});

describe("a platform that fails", () => {
  it("is tried less and less often, and the teacher sees who is waiting and why", async () => {
    const wait = stopClock();
    const { launch, platform, link, teacher, path } = await startCourse();
    const tries = () => platform.calls.filter((call) => call.endsWith("/scores")).length;
    const shown = () => gradebookOn(teacher, path);
    platform.faults.set("/token", (_, response) => response.sendStatus(400));
    platform.faults.set("/items", (_, response) => response.sendStatus(503));
    await playThrough(await launch(IDA, { link }), ALL_RIGHT);
    await expect
      .poll(shown, SOON)
      .toMatch(/Not delivered yet: 1.*refused access, with status 400.*Ida Moss/);

    platform.faults.delete("/token");
    wait(2 / 60);
    await expect.poll(shown, SOON).toContain("refused, with status 503");
    wait(3 / 60);
    await override(teacher, path, "Ida Moss", "2");
    await new Promise((resolve) => setTimeout(resolve, 1200));
    expect(tries()).toBe(1);

    platform.faults.clear();
    await send(teacher, `${path}/resend`);
    await expect.poll(shown, SOON).toMatch(/Marks delivered: 1$/);
    expect(platform.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([2]);

    platform.faults.set("/items", (_, response) => response.sendStatus(503));
    const ida = (await teacher.open(path)).all("a").find(({ text }) => text === "Ida Moss");
    await send(teacher, `${ida.attribute("href")}/removed`, { removed: "yes" });
    expect(await shown()).toMatch(/Marks delivered: 0.*Not delivered yet: 1.*Ida Moss/);
  });

  it("by hanging holds up no move, and is given up on in time", async () => {
    const { launch, platform, link, teacher, path } = await startCourse();
    const timeouts = new AbortController();
    const pupils = [await launch(IDA, { link }), await launch(KIT, { link })];
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(timeouts.signal);
    platform.faults.set("/items", () => {});
    await playThrough(pupils[0], ALL_RIGHT);
    await expect.poll(() => platform.calls.at(-1), SOON).toContain("/scores");
    expect((await playThrough(pupils[1], ALL_RIGHT)).ending).toBe("win");

    expect(timeout).toHaveBeenLastCalledWith(10_000);
    timeouts.abort();
    await expect.poll(() => gradebookOn(teacher, path), SOON).toContain("did not answer in time");
  });

  it("by naming another host's column gets no call there", async () => {
    const { launch, link, teacher, path } = await startCourse();
    const other = await TestPlatform.start();
    const claims = { [ENDPOINT]: { scope: [SCORE_SCOPE], lineitem: `${other.address}/items/1` } };
    await playThrough(await launch(IDA, { link, claims }), ALL_RIGHT);
    await expect.poll(() => gradebookOn(teacher, path), SOON).toContain("not its own");
    expect(other.calls).toEqual([]);
  });
});
