import { describe, expect, it } from "vitest";
import { backUp, restoreBackup } from "../../src/store/backup/backup.js";
import { FolderBulkStore } from "../../src/store/lowdb/folder-bulk-store.js";
import { ALL_RIGHT, playThrough, stopClock } from "../classroom/assignments/lesson.js";
import { fileOf, quietly } from "../store/backup/backups.js";
import { serveSchoolWith, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { isAtAdminPages, send } from "../support/teachers.js";
import { connect, reasonOn, registrationPath, SOON, startCourse } from "./course.js";
import { IDA, TestPlatform } from "./platform.js";

async function startOwner(options = {}) {
  const school = await serveSchoolWith(options);
  const [owner, platform] = [await signedIn(school.address), await TestPlatform.start()];
  return { ...school, owner, platform, visitor: new Client(school.address) };
}

async function framersOf(client: Client, path = "/") {
  const { headers } = (await client.send(path)).response;
  return [
    /frame-ancestors ([^;]+)/.exec(headers.get("content-security-policy"))[1],
    headers.get("x-frame-options"),
  ];
}

describe("a site with no platform", () => {
  it("takes no login, may not be framed, and keeps one key through a backup and a restore", async () => {
    const { visitor, platform, data, stop } = await startOwner();
    expect(reasonOn(await visitor.open("/lti/login", platform.login(IDA)))).toContain(
      "has not added",
    );
    expect(await framersOf(visitor)).toEqual(["'none'", "DENY"]);
    const { keys } = JSON.parse((await visitor.send("/lti/jwks")).html);
    expect(keys.map(Object.keys)).toEqual([["kty", "kid", "n", "e", "alg", "use"]]);
    await stop();
    const [file, restored] = [fileOf(""), scratchFolder()];
    await backUp(new FolderBulkStore(data), file, quietly);
    await restoreBackup(file, new FolderBulkStore(restored), quietly);
    const again = await serveSchoolWith({ data: restored });
    expect(await (await fetch(`${again.address}/lti/jwks`)).json()).toEqual({ keys });

    // The platform checks this link's signature, so the private half has come through too.
    const { addLink } = await connect(await signedIn(again.address));
    expect((await addLink({ game: "oop-cavern" })).link.type).toBe("ltiResourceLink");
  });
});

describe("the registration link", () => {
  it("works once, gives the public addresses, and asks for no e-mail address", async () => {
    const { owner, visitor, platform } = await startOwner({
      basePath: "/games",
      publicUrl: "https://school.test/games",
    });
    const path = await registrationPath(owner, platform);
    expect((await visitor.open(path.split("&")[0])).status).toBe(200);
    expect((await visitor.open(path.replace("code=", "code=0"))).status).toBe(410);
    expect(platform.calls).toEqual([]);

    const pages = await Promise.all([visitor.send(path), visitor.send(path)]);
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 410]);
    expect(platform.tool).toMatchObject({
      initiate_login_uri: "https://school.test/games/lti/login",
      redirect_uris: ["https://school.test/games/lti/launch"],
    });
    expect(JSON.stringify(platform.tool)).not.toContain("email");
    for (const path of ["/", "/nowhere"])
      expect(await framersOf(visitor, path)).toEqual([platform.address, null]);
  });

  it("lapses, and can be withdrawn", async () => {
    const wait = stopClock();
    const { owner, visitor, platform } = await startOwner();
    const withdrawn = await registrationPath(owner, platform);
    await owner.press("withdraw", "yes");
    const lapsed = await registrationPath(owner, platform);
    expect((await visitor.open(withdrawn)).status).toBe(410);
    wait(7 * 24 * 60 + 1);
    expect((await visitor.open(lapsed)).status).toBe(410);
  });

  it("says what a platform did wrong, calls no other host, and can then be tried again", async () => {
    const { owner, visitor, platform } = await startOwner();
    const [path, other] = [await registrationPath(owner, platform), await TestPlatform.start()];
    const honest = await (await fetch(`${platform.address}/configuration`)).json();
    const faults = [
      ["status 302", (_, response) => response.redirect(`${other.address}/configuration`)],
      ["not its own", (_, response) => response.json({ ...honest, issuer: other.address })],
      [
        "not its own",
        (_, response) =>
          response.json({ ...honest, registration_endpoint: `${other.address}/register` }),
      ],
      ["too long", (_, response) => response.json({ ...honest, padding: "x".repeat(300_000) })],
      ["could not be read", (_, response) => response.send("<html>")],
      ["could not be reached", (request) => request.socket.destroy()],
    ] as const;
    for (const [reason, handler] of faults) {
      platform.faults.set("/configuration", handler);
      expect.soft((await visitor.open(path)).first("main").text).toContain(reason);
    }
    expect([other.calls, await framersOf(visitor)]).toEqual([[], ["'none'", "DENY"]]);
    platform.faults.clear();
    expect((await visitor.open(path)).status).toBe(200);
  });
});

describe("the owner's form", () => {
  it("names the field that is wrong, keeps what was typed, and replaces a platform's details", async () => {
    const { owner, visitor, platform } = await startOwner();
    const faults = {
      issuer: "moodle",
      authUrl: "javascript:go()",
      keysUrl: "https://*.test/",
      clientId: " ",
      deployments: ",",
    };
    for (const [name, value] of Object.entries(faults)) {
      const page = await send(owner, "/admin/platforms", { ...platform.details, [name]: value });
      expect.soft(page.first("input", { "aria-invalid": "true" }).attribute("name")).toBe(name);
      expect
        .soft(page.first("input", { name: "tokenUrl" }).attribute("value"))
        .toBe(platform.details.tokenUrl);
    }
    await send(owner, "/admin/platforms", platform.details);
    const page = await send(owner, "/admin/platforms", {
      ...platform.details,
      siteUrl: " https://courses.test/a ",
    });
    expect(page.all("h2").filter(({ text }) => text === platform.address)).toHaveLength(1);
    expect(await framersOf(visitor)).toEqual([`${platform.address} https://courses.test`, null]);
    const { client_id: _, ...login } = platform.login(IDA);
    expect((await visitor.send(`/lti/login?${new URLSearchParams(login)}`)).status).toBe(302);
  });
});

describe("deleting", () => {
  async function startMarked() {
    const course = await startCourse();
    await playThrough(await course.launch(IDA, { link: course.link }), ALL_RIGHT);
    const delivered = async () => (await course.teacher.open(course.path)).html;
    await expect.poll(delivered, SOON).toContain("Marks delivered: 1");
    const recordIn = (collection: string) =>
      JSON.parse(
        Object.entries(filesIn(course.data)).find(([file]) => file.startsWith(`${collection}/`))[1],
      );
    return { ...course, recordIn, stored: () => JSON.stringify(filesIn(course.data)) };
  }

  it("a pupil, a teacher and a class leaves nothing of them", async () => {
    const { owner, recordIn, stored, code, link } = await startMarked();
    const [pupil, teacher, schoolClass] = ["seekers", "teachers", "classes"].map(recordIn);
    await send(owner, `/admin/seekers/${pupil.id}/delete`, { confirm: "yes" });
    expect(stored()).not.toMatch(new RegExp(`${pupil.id}|${pupil.recordKey}|ida moss`, "i"));
    await send(owner, `/admin/teachers/${teacher.id}/remove`, { confirm: "yes" });
    expect(stored()).not.toContain(teacher.lti.identity);
    await send(owner, "/admin/group/delete", { class: schoolClass.id, confirm: "yes" });
    expect(stored()).not.toMatch(new RegExp(`${code}|${link.id}|${schoolClass.id}`));
  });

  it("a platform keeps the results, and leaves no tie to it", async () => {
    const { owner, recordIn, stored, platform, path, code, address, teacher } = await startMarked();
    const { id } = recordIn("platforms");
    await send(owner, `/admin/platforms/${id}/remove`, { confirm: "yes" });
    expect(stored()).not.toMatch(new RegExp(`${id}|${platform.address}|subject|identity`));
    expect((await owner.send(`${path}/results.csv`)).html).toContain("Ida Moss,,,4,4");
    expect(await isAtAdminPages(teacher)).toBe(false);
    expect(await framersOf(owner)).toEqual(["'none'", "DENY"]);
    expect((await send(new Client(address), `/go/${code}`, { seeker: "Nobody" })).status).toBe(403);
  });
});
