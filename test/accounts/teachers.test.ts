import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LowdbStore } from "../../src/index.js";
import { StoreError } from "../../src/store/store.js";
import { namesOn, openSchool, paste } from "../classroom/school.js";
import { PASSWORD } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import {
  addTeacher,
  invitationOn,
  isAtAdminPages,
  send,
  TEACHER_PASSWORD,
} from "../support/teachers.js";

async function signIn(address: string, name: string, password = TEACHER_PASSWORD) {
  const device = new Client(address);
  await send(device, "/admin", { name, password });
  return device;
}

describe("an invitation", () => {
  it("is stored as a hash, outlasts a link scanner, and works once", async () => {
    const { admin, address, data } = await openSchool();
    const link = invitationOn(await send(admin, "/admin/teachers", { name: "Ms Vale" }));
    expect(JSON.stringify(filesIn(data))).not.toContain(link.slice(-32));
    await new Client(address).open(link);

    const teacher = new Client(address);
    const form = (await teacher.open(link)).first("form");
    expect(form.all("input").map((input) => input.attribute("name"))).toEqual([
      "token",
      "password",
    ]);
    expect((await send(teacher, link, { password: "short" })).status).toBe(422);
    await send(teacher, link, { password: TEACHER_PASSWORD });
    expect(await isAtAdminPages(teacher)).toBe(true);

    const other = new Client(address);
    expect((await other.open(link)).status).toBe(410);
    expect((await send(other, link, { password: "a different one" })).status).toBe(410);
    expect(await isAtAdminPages(other)).toBe(false);
    expect(await isAtAdminPages(await signIn(address, " ms  VALE "))).toBe(true);
  });

  it("survives a double tap by the owner, and by the teacher", async () => {
    const { admin, address } = await openSchool();
    const twice = (client, path, fields) =>
      Promise.all([1, 2].map(() => client.send(path, fields)));
    const { token } = await admin.open("/admin/teachers");
    const made = await twice(admin, "/admin/teachers", { token, name: "Ms Vale" });
    expect(made.map(({ status }) => status)).toEqual([303, 303]);
    const link = invitationOn(await admin.open("/admin/teachers"));
    expect(namesOn(admin.page)).toEqual(["Ms Vale"]);

    const teacher = new Client(address);
    const fields = { token: (await teacher.open(link)).token, password: TEACHER_PASSWORD };
    for (const { response } of await twice(teacher, link, fields))
      expect(response.headers.getSetCookie().join()).toContain("statemaze-admin");
    expect(await isAtAdminPages(teacher)).toBe(true);
  });

  it("lapses after a week", async () => {
    const { admin, address } = await openSchool();
    const link = invitationOn(await send(admin, "/admin/teachers", { name: "Ms Vale" }));
    vi.setSystemTime(Date.now() + 7.1 * 86_400_000);
    onTestFinished(() => void vi.useRealTimers());
    expect((await send(new Client(address), link, { password: TEACHER_PASSWORD })).status).toBe(
      410,
    );
  });

  it("replaces the one before, and signs other devices out only when it is used", async () => {
    const { admin, address } = await openSchool();
    const laptop = await addTeacher(admin, "Ms Vale");
    const renew = () => send(admin, `/admin/teachers/${laptop.id}/invitation`).then(invitationOn);
    const [old, latest] = [await renew(), await renew()];
    expect((await new Client(address).open(old)).status).toBe(410);
    expect(await isAtAdminPages(laptop)).toBe(true);
    await send(new Client(address), latest, { password: TEACHER_PASSWORD });
    expect(await isAtAdminPages(laptop)).toBe(false);
  });

  it("is refused for a name that a teacher has, or that is no name", async () => {
    const { admin } = await openSchool();
    await addTeacher(admin, "Ms Vale");
    for (const name of ["MS VALE", " ", "x".repeat(40)]) {
      const page = await send(admin, "/admin/teachers", { name });
      expect([page.status, page.first("input", { name: "name" }).attribute("value")]).toEqual([
        422,
        name,
      ]);
    }
  });
});

describe("a teacher's password", () => {
  it("is not the owner's, and guessing it slows only strangers, and only there", async () => {
    const { admin, address } = await openSchool();
    const teacher = await addTeacher(admin, "Ms Vale");
    expect((await signIn(address, "")).page.status).toBe(403);
    expect((await signIn(address, "Nobody")).page.status).toBe(403);
    for (let tries = 0; tries < 5; tries++)
      expect((await signIn(address, "Ms Vale", PASSWORD)).page.status).toBe(403);
    expect((await signIn(address, "Ms Vale")).page.status).toBe(429);
    expect(await isAtAdminPages(await signIn(address, "", PASSWORD))).toBe(true);

    await send(teacher, "/admin/sign-out");
    expect(await isAtAdminPages(teacher)).toBe(false);
    await send(teacher, "/admin", { name: "Ms Vale", password: TEACHER_PASSWORD });
    expect(await isAtAdminPages(teacher)).toBe(true);
  });

  it("can be changed, even where the owner's is fixed, which signs out only that teacher", async () => {
    const { admin, address } = await openSchool();
    const [laptop, phone] = [await addTeacher(admin, "Ms Vale"), await signIn(address, "Ms Vale")];
    const chosen = { chosen: "green pen and tea", again: "green pen and tea" };
    expect((await send(laptop, "/admin/password", { ...chosen, password: PASSWORD })).status).toBe(
      403,
    );
    await send(laptop, "/admin/password", { ...chosen, password: TEACHER_PASSWORD });
    const renewed = await signIn(address, "Ms Vale", chosen.chosen);
    expect(await Promise.all([phone, renewed, admin].map(isAtAdminPages))).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe("removing a teacher", () => {
  it("shuts them out at once, and hands their classes on even after a failure midway", async () => {
    const { admin, address, data } = await openSchool();
    const [leaver, heir] = [await addTeacher(admin, "Ms Vale"), await addTeacher(admin, "Mr Moss")];
    await paste(leaver, "Ada", "7B");
    await paste(leaver, "Bo", "8A");
    await paste(heir, "Cy", "7B");
    await send(heir, "/admin/group/share", { class: "7B", colleague: leaver.id });
    const path = `/admin/teachers/${leaver.id}/remove`;
    expect((await send(admin, path, { confirm: "yes", heir: leaver.id })).status).toBe(422);

    const { put } = LowdbStore.prototype;
    let classWrites = 0;
    const failing = vi.spyOn(LowdbStore.prototype, "put").mockImplementation(function (...args) {
      if (args[0] === "classes" && ++classWrites === 2) throw new StoreError("The disk is full.");
      return put.apply(this, args);
    });
    expect((await send(admin, path, { confirm: "yes", heir: heir.id })).status).toBe(503);
    failing.mockRestore();
    expect(await isAtAdminPages(leaver)).toBe(false);
    expect((await signIn(address, "Ms Vale")).page.status).toBe(403);
    expect((await admin.open("/admin/teachers")).text).toContain("Removal not finished");

    for (const _ of ["again", "a double tap"])
      expect(namesOn(await send(admin, path, { confirm: "yes", heir: heir.id }))).toEqual([
        "Mr Moss",
      ]);
    const list = await heir.open("/admin/seekers");
    expect(list.first("nav", { class: "groups" }).text).toBe(
      "Everyone (3) 7B (1) 7B (2) (1) 8A (1)",
    );
    expect((await heir.send("/admin/results.csv?game=gate")).html).toContain("Ada,7B (2),");
    expect(JSON.stringify(filesIn(data))).not.toContain("Ms Vale");
  });
});
