import { UnsecuredJWT } from "jose";
import { describe, expect, it } from "vitest";
import { stopClock, submit } from "../classroom/assignments/lesson.js";
import { pressWith } from "../editor/quiz-site.js";
import { via } from "../servers/pair.js";
import { serveSchoolWith } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { isAtAdminPages, send } from "../support/teachers.js";
import { connect, reasonOn, startCourse } from "./course.js";
import { CLAIM, DEEP, IDA, KEYS, KIT, ROLE, VALE } from "./platform.js";

const pathOf = ({ page }: Client) => new URL(page.response.url).pathname;
const nameOf = ({ page }: Client) => /Playing as (.+?)\. /.exec(page.first("footer").text)?.[1];
const recordsIn = (data: string, collection: string) =>
  Object.entries(filesIn(data)).flatMap(([file, text]) =>
    file.startsWith(`${collection}/`) ? [JSON.parse(text)] : [],
  );

describe("a launch", () => {
  it("leads a pupil into the game and a teacher to its page, under a base path too", async () => {
    const { launch, link, code, teacher, platform } = await startCourse({}, { basePath: "/games" });
    expect(link).toMatchObject({
      type: "ltiResourceLink",
      title: "Sums",
      lineItem: { scoreMaximum: 4 },
    });
    expect(teacher.page.response.headers.get("content-security-policy")).toContain(
      `form-action 'self' ${platform.address};`,
    );

    const pupil = await launch(IDA, { link });
    expect([pathOf(pupil), nameOf(pupil)]).toEqual([`/games/go/${code}/play`, "Ida Moss"]);
    await pupil.walk("east");
    expect((await launch({ ...IDA, name: "Ida Married" }, { link })).page.state).toBe("B1");
    const { page } = await launch(VALE, { link });
    expect(page.first("h1").text).toContain("Year 7 Maths");
    expect(page.first("tbody").text).toContain("Ida Moss");
  });

  it("is refused, with its reason, for each fault of the token", async () => {
    const { logIn, platform, link, data } = await startCourse();
    const changed = (changes) => (claims) => platform.sign({ ...claims, ...changes });
    const now = Math.floor(Date.now() / 1000);
    const forged = (claims) => platform.sign(claims, { ...KEYS[1], kid: "first" });
    const withSecret = (claims) =>
      platform.sign(claims, { kid: "first", privateKey: Buffer.from(KEYS[0].jwk.n) }, "HS256");
    const faults = [
      ["signature", forged],
      ["signature", (claims) => platform.sign(claims, KEYS[1])],
      ["signature", () => "not a token"],
      ["alg is wrong", withSecret],
      ["alg is wrong", (claims) => new UnsecuredJWT(claims).encode()],
      ["id_token is wrong", () => ""],
      ["iss is wrong", changed({ iss: "https://other.test" })],
      ["aud is wrong", changed({ aud: "another tool" })],
      ["azp is wrong", changed({ aud: [platform.clientId, "another tool"] })],
      ["azp is wrong", changed({ azp: "another tool" })],
      ["deployment d-2", changed({ [`${CLAIM}deployment_id`]: "d-2" })],
      ["has expired", changed({ exp: now - 60 })],
      ["exp is wrong", changed({ exp: undefined })],
      ["iat is wrong", changed({ iat: now + 600 })],
      ["nonce is wrong", changed({ nonce: "another" })],
      ["sub is wrong", changed({ sub: undefined })],
      ["version is wrong", changed({ [`${CLAIM}version`]: "1.1" })],
      [
        "message_type is wrong",
        changed({ [`${CLAIM}message_type`]: "LtiSubmissionReviewRequest" }),
      ],
      ["context is wrong", changed({ [`${CLAIM}context`]: undefined })],
      ["resource_link.id is wrong", changed({ [`${CLAIM}resource_link`]: { id: "\0" } })],
    ] as const;
    for (const [reason, makeToken] of faults) {
      const { client, state, claims } = await logIn(IDA, { link });
      const page = await client.open("/lti/launch", { state, id_token: await makeToken(claims) });
      expect.soft([page.status, reasonOn(page)]).toEqual([403, expect.stringContaining(reason)]);
    }
    expect(recordsIn(data, "seekers")).toEqual([]);
  });

  it("is refused in another browser, with another state, late, and a second time even after a restart", async () => {
    const wait = stopClock();
    const { logIn, platform, link, address, data, stop } = await startCourse();
    const { client, state, claims } = await logIn(IDA, { link });
    const fields = { state, id_token: await platform.sign(claims) };
    const [copy, other, late] = [
      via(client, client),
      await logIn(KIT, { link }),
      await logIn(KIT, { link }),
    ];
    expect(reasonOn(await new Client(address).open("/lti/launch", fields))).toContain(
      "did not begin",
    );
    expect(reasonOn(await other.client.open("/lti/launch", fields))).toContain("did not begin");
    expect(
      reasonOn(await other.client.open("/lti/launch", { ...fields, state: other.state })),
    ).toContain("nonce");
    expect((await client.open("/lti/launch", fields)).state).toBe("A1");

    await stop();
    const again = await serveSchoolWith({ data });
    expect(reasonOn(await via(again, copy).open("/lti/launch", fields))).toContain("used already");
    wait(11);
    const lateFields = {
      state: late.state,
      id_token: await platform.sign(platform.claimsFor(late.query)),
    };
    expect(reasonOn(await via(again, late.client).open("/lti/launch", lateFields))).toContain(
      "out of date",
    );
  });

  it("picks up a rotated key at once, and fetches keys only a few times for a flood of unknown ones", async () => {
    const wait = stopClock();
    const { launch, logIn, platform, link } = await startCourse();
    const fetches = () => platform.calls.filter((path) => path === "/keys").length;
    await launch(IDA, { link });
    expect(fetches()).toBe(1);
    platform.key = KEYS[1];
    expect((await launch(IDA, { link })).page.state).toBe("A1");

    for (let kid = 0; kid < 12; kid++) {
      const { client, state, claims } = await logIn(IDA, { link });
      await client.open("/lti/launch", {
        state,
        id_token: await platform.sign(claims, { ...KEYS[0], kid: `${kid}` }),
      });
    }
    expect(fetches()).toBe(5);
    wait(11);
    platform.faults.set("/keys", (_, response) => response.sendStatus(503));
    expect(reasonOn((await launch(IDA, { link })).page)).toMatch(/keys could not be fetched.*503/);
  });
});

describe("roles", () => {
  it("give a teacher's rights only to an instructor of the course", async () => {
    const { launch, link } = await startCourse();
    const outcomes = [
      [[`${ROLE}membership#Instructor`], "teacher"],
      [["Instructor"], "teacher"],
      [[`${ROLE}membership#Learner`, `${ROLE}institution/person#Instructor`], "pupil"],
      [[`${ROLE}membership#Learner`, `${ROLE}membership#Instructor`], "pupil"],
      [[`${ROLE}membership/Learner#Instructor`], "refused"],
      [[`${ROLE}institution/person#Instructor`, `${ROLE}system/person#Administrator`], "refused"],
      [[`${ROLE}membership#Mentor`], "refused"],
      [[], "refused"],
    ];
    for (const [roles, outcome] of outcomes) {
      const client = await launch(IDA, { link, claims: { [`${CLAIM}roles`]: roles } });
      const found = (await isAtAdminPages(client))
        ? "teacher"
        : client.page.state
          ? "pupil"
          : "refused";
      expect.soft(found, String(roles)).toBe(outcome);
    }
    expect(reasonOn((await launch(KIT)).page)).toContain("only its teachers can choose");
  });

  it("sign a teacher out when a pupil launches, though the platform's form brings no cookie of theirs", async () => {
    const { logIn, platform, link, teacher } = await startCourse();
    const { client, state, claims } = await logIn(IDA, { link });
    const fields = { state, id_token: await platform.sign(claims) };
    const cookie = [...client.cookies].map((pair) => pair.join("=")).join("; ");
    await teacher.send("/lti/launch", fields, { cookie });
    expect(await isAtAdminPages(teacher)).toBe(false);
  });

  it("let a course's teachers share its class, and keep another course's teacher out", async () => {
    const { launch, link, path, data, owner } = await startCourse();
    const namesake = await launch({ ...VALE, sub: "t-2" }, { link });
    expect(pathOf(namesake)).toBe(path);
    const passwordLink = { href: "/admin/password" };
    expect((await owner.open(path)).first("a", passwordLink)).toBeDefined();
    expect.soft(namesake.page.first("a", passwordLink)).toBeUndefined();
    expect((await namesake.open("/admin/password")).status).toBe(404);
    const elsewhere = await launch({ ...VALE, sub: "t-3" }, { course: "c-2" });
    expect((await elsewhere.open(path)).status).toBe(404);
    expect((await elsewhere.open("/admin/platforms")).status).toBe(404);
    expect(
      recordsIn(data, "teachers")
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Vera Vale", "Vera Vale (2)", "Vera Vale (3)"]);
  });
});

describe("a pupil", () => {
  it("is known by platform and subject, whatever the name, and no address is kept", async () => {
    const { launch, link, data, stop } = await startCourse();
    const names = [
      ["Sam Lee", "Sam Lee"],
      ["sam lee", "sam lee (2)"],
      [undefined, expect.stringMatching(/^Pupil [0-9A-F]{4}$/)],
      ["sam@school.test", expect.stringMatching(/^Pupil /)],
      ["<b>Bo</b>\u202e", "<b>Bo</b>"],
      ["W".repeat(90), "W".repeat(32)],
    ];
    for (const [index, [name, shown]] of names.entries())
      expect
        .soft(nameOf(await launch({ ...IDA, sub: `${index}@school.test`, name }, { link })))
        .toEqual(shown);
    await Promise.all([1, 2, 3].map(() => launch(KIT, { link })));
    expect(recordsIn(data, "seekers")).toHaveLength(names.length + 1);
    const { stderr } = await stop();
    expect(JSON.stringify([filesIn(data), stderr])).not.toContain("school.test");
  });

  it("cannot be joined or posed as by someone who has the code", async () => {
    const { launch, addLink, link, code, address, data, teacher, path } = await startCourse();
    const ida = await launch(IDA, { link });
    const stranger = new Client(address);
    for (const seeker of ["Ida Moss", "Nobody"])
      expect(reasonOn(await send(stranger, `/go/${code}`, { seeker, ask: "yes" }))).toContain(
        "only from its link",
      );
    expect((await stranger.resume("Ida Moss", "any words at all")).status).toBe(422);
    expect(recordsIn(data, "seekers")).toHaveLength(1);

    await send(teacher, `${path}/clock`, { action: "end" });
    const unseen = await addLink();
    await ida.open("/");
    expect(ida.page.html).not.toContain(unseen.code);
    expect(ida.page.first("a", { href: "/play/sums" })).toBeUndefined();
    expect(reasonOn(await ida.open("/play/sums"))).toContain("only from its link");
    expect(reasonOn(await send(ida, `/go/${unseen.code}`, { team: "x" }))).toContain(
      "only from its link",
    );
    await send(teacher, `${path}/clock`, { action: "start" });
    expect((await ida.open(`/go/${code}`)).state).toBe("A1");
  });

  it("names a team where pupils form them", async () => {
    const { launch, link } = await startCourse({ "team-size": "2" });
    const [ida, kit, late] = [
      await launch(IDA, { link }),
      await launch(KIT, { link }),
      await launch({ ...KIT, sub: "p-3" }, { link }),
    ];
    await submit(ida, { name: "team" }, { team: "Owls" });
    await ida.walk("east");
    expect((await submit(kit, { name: "team" }, { team: "owls" })).state).toBe("B1");
    expect((await submit(late, { name: "team" }, { team: "Owls" })).status).toBe(422);
    expect((await launch(KIT, { link })).page.state).toBe("B1");
  });
});

describe("a link", () => {
  it("gets an assignment of its own when it is copied, in the same course or to another", async () => {
    const { launch, link, code, data } = await startCourse({ minutes: "30" });
    await (await launch(IDA, { link })).walk("east");
    const copies = [
      { link: { ...link, id: "twin" } },
      { link: { ...link, id: "next" }, course: "c-2" },
    ];
    const paths = [];
    for (const copy of [...copies, ...copies]) {
      const pupil = await launch(IDA, copy);
      expect(pupil.page.state).toBe("A1");
      paths.push(pathOf(pupil));
    }
    expect(new Set([...paths, `/go/${code}/play`]).size).toBe(3);
    expect(recordsIn(data, "assignments").map(({ rules }) => rules.minutes)).toEqual([30, 30, 30]);
    expect(recordsIn(data, "seekers")).toHaveLength(2);
    expect((await launch({ ...VALE, sub: "t-2" }, copies[1])).page.first("tbody").text).toContain(
      "Ida Moss",
    );
  });

  it("is not copied by its code alone, nor from another platform", async () => {
    const { launch, link, code, owner } = await startCourse();
    const guessed = { id: "mine", custom: { assignment: code } };
    expect(reasonOn((await launch(IDA, { link: guessed })).page)).toContain("no game yet");
    expect(reasonOn((await (await connect(owner)).launch(IDA, { link })).page)).toContain(
      "no game yet",
    );
  });

  it("that has no game lets its teacher choose one, or make one from a quiz", async () => {
    const { launch } = await startCourse();
    const link = { id: "plain" };
    const teacher = await launch(VALE, { link });
    await teacher.open(
      teacher.page.first("form", { class: "card question-form" }).first("a").attribute("href"),
    );
    await submit(teacher, { name: "cells" }, { cells: "Question\tAnswer\n1 + 1?\t2\n2 + 2?\t4" });
    await pressWith(teacher, "make", "yes");
    const { action, fields } = teacher.page.filledFormWith("select", { name: "game" });
    expect((await teacher.open(action, { ...fields, minutes: "soon" })).status).toBe(422);
    expect((await teacher.open(action, fields)).first("*", { id: "gradebook" })).toBeDefined();
    const pupil = await launch(IDA, { link });
    expect(pupil.page.state).toBeDefined();
    const guessed = { id: "mine", custom: { assignment: pathOf(pupil).split("/")[2] } };
    expect(reasonOn((await launch(IDA, { link: guessed })).page)).toContain("no game yet");
  });

  it("is never sent back to an address that is not the platform's", async () => {
    const { launch } = await startCourse();
    const claims = {
      [`${DEEP}deep_linking_settings`]: { deep_link_return_url: "https://other.test/" },
    };
    expect(reasonOn((await launch(VALE, { claims })).page)).toContain("deep_link_return_url");
  });
});
