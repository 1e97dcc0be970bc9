import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  WRONG_CODES_PER_BROWSER,
  WRONG_CODES_PER_NETWORK,
} from "../../../src/web/assignments/code-limit.js";
import { Client } from "../../support/client.js";
import { assign, startLesson, stopClock, submit } from "./lesson.js";

const secretOf = (pupil: Client) => pupil.page.first("*", { id: "secret" })?.text;

describe("the door", () => {
  it("leads from a code on the front page straight into the game", async () => {
    const { address, code } = await startLesson();
    const pupil = new Client(address);
    expect((await pupil.open("/")).first("input", { name: "code" })).toBeDefined();
    const typed = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase();
    expect((await pupil.open(`/go?${new URLSearchParams({ code: typed })}`)).first("h1").text).toBe(
      "Sums",
    );
    expect((await submit(pupil, { name: "seeker" }, { seeker: "Sam" })).state).toBe("A1");
    expect(secretOf(pupil).split(" ")).toHaveLength(3);
    expect((await pupil.walk("east")).first("*", { id: "secret" })).toBeUndefined();
  });

  it("makes one pupil of a double tap", async () => {
    const { address, code, marks } = await startLesson();
    const pupil = new Client(address);
    const { action, fields } = (await pupil.open(`/go/${code}`)).formWith("input", {
      name: "seeker",
    });
    const twin = new Client(address);
    for (const [name, value] of pupil.cookies) twin.cookies.set(name, value);
    const pages = await Promise.all(
      [pupil, twin].map((one) => one.open(action, { ...fields, seeker: "Sam" })),
    );
    expect(pages.map(({ state }) => state)).toEqual(["A1", "A1"]);
    expect(Object.keys(await marks())).toEqual(["Sam"]);
  });

  it("takes a name that is in the class only with its cookie or its words", async () => {
    const { enter } = await startLesson();
    const sam = await enter("Sam");
    const words = secretOf(sam);
    await sam.walk("east");
    expect((await enter("sam", {}, sam)).page.state).toBe("B1");

    const other = await enter("SAM");
    expect([other.page.status, other.page.state]).toEqual([409, undefined]);
    expect(
      (await submit(other, { name: "secret" }, { seeker: "Sam", secret: "a b c" })).status,
    ).toBe(422);
    expect((await submit(other, { name: "secret" }, { seeker: "Sam", secret: words })).state).toBe(
      "B1",
    );
  });

  it("lets in the one browser that the teacher approves", async () => {
    const { enter, teacher, path, code } = await startLesson();
    await (await enter("Sam")).walk("east");
    const [sam, cheat] = [await enter("Sam", { ask: "yes" }), await enter("Sam", { ask: "yes" })];
    const number = sam.page.first("*", { id: "check-number" }).text;
    const request = (await teacher.open(path))
      .all("form")
      .find(({ text }) => text.includes(`shows ${number}`));
    const fields = Object.fromEntries(
      [...request.all("input"), request.first("button")].map((one) => [
        one.attribute("name"),
        one.attribute("value"),
      ]),
    );
    await teacher.open(request.attribute("action"), fields);

    expect((await cheat.open(`/go/${code}/asked`)).text).toContain("Waiting for your teacher");
    expect((await sam.open(`/go/${code}/asked`)).state).toBe("B1");
    await submit(teacher, { name: "refuse", value: "yes" });
    expect((await cheat.open(`/go/${code}/asked`)).text).toContain("You were not let in");
  });

  it("gives each class its own Sam, and keeps one browser signed in to both", async () => {
    const first = await startLesson();
    const second = await assign(first.teacher, { class: "8C" });
    const sam = await first.enter("Sam");
    await sam.walk("east");
    expect((await second.enter("Sam", {}, sam)).page.state).toBe("A1");
    expect((await first.enter("Sam", {}, sam)).page.state).toBe("B1");
    expect(readdirSync(join(first.data, "seekers"))).toHaveLength(2);

    // On a shared device, another pupil's name leaves nothing of Sam's behind.
    stopClock()(5);
    await second.enter("Ada", {}, sam);
    expect((await first.enter("Sam", {}, sam)).page.status).toBe(409);
  });

  it("takes a seeker who is in no class into it, with their games", async () => {
    const { address, enter, data } = await startLesson();
    const sam = new Client(address);
    await sam.join("Sam");
    expect((await enter("Sam", {}, sam)).page.state).toBe("A1");
    expect(readdirSync(join(data, "seekers"))).toEqual(["sam.json"]);
  });

  it("keeps to the class list if asked, where a name may lack its accents", async () => {
    const open = await startLesson();
    const zoe = await open.enter("Zoë");
    const listed = await assign(open.teacher, { "list-only": "yes" });
    expect((await listed.enter("Mallory")).page.text).toContain("not on the class list");
    expect((await listed.enter("Zoe")).page.status).toBe(409);
    expect((await listed.enter("Zoe", {}, zoe)).page.state).toBe("A1");
    expect(Object.keys(await listed.marks())).toEqual(["Zoë"]);
  });

  it("adds nobody once it is closed, and shuts out a removed pupil until they are let back in", async () => {
    const { enter, press, marks, openPupil, teacher, play } = await startLesson();
    const rude = await enter("Rude");
    await openPupil("Rude");
    await submit(teacher, { name: "removed", value: "yes" });
    expect((await rude.walk("east")).status).toBe(403);
    expect((await enter("Rude", {}, rude)).page.status).toBe(403);
    expect(await marks()).toEqual({});

    await openPupil("Rude");
    await submit(teacher, { name: "removed", value: "no" });
    expect((await rude.open(play)).state).toBe("A1");
    await press("end");
    expect((await enter("Late")).page.status).toBe(403);
    expect(Object.keys(await marks())).toEqual(["Rude"]);
  });
});

describe("guessing at codes", () => {
  it("makes a browser wait, even for a right code, and no other", async () => {
    const { address, code, enter } = await startLesson();
    const later = stopClock();
    const guesser = new Client(address);
    await guesser.open("/");
    for (let guess = 0; guess < WRONG_CODES_PER_BROWSER.tries; guess++)
      expect((await guesser.open("/go/BBBBBB")).status).toBe(404);
    expect((await guesser.open(`/go/${code}`)).status).toBe(429);
    expect((await enter("Sam")).page.state).toBe("A1");
    later(1);
    expect((await guesser.open(`/go/${code}`)).status).toBe(200);
  });

  it("turns a script with no cookie away, and still lets its neighbours in", async () => {
    const { address, enter } = await startLesson();
    const guess = async () => (await fetch(`${address}/go/BBBBBB`)).status;
    for (let count = 0; count < WRONG_CODES_PER_NETWORK.tries; count++) await guess();
    expect(await guess()).toBe(429);
    expect((await enter("Sam")).page.state).toBe("A1");
  });

  it("learns nothing from the pages behind the door", async () => {
    const { address, code } = await startLesson();
    const stranger = new Client(address);
    await stranger.join("Eve");
    for (const page of ["play", "asked"]) {
      const [right, wrong] = await Promise.all(
        [code, "BBBBBB"].map((one) => stranger.send(`/go/${one}/${page}`)),
      );
      expect(right.response.headers.get("location").replace(code, "BBBBBB")).toBe(
        wrong.response.headers.get("location"),
      );
    }
  });
});

describe("the teacher's form", () => {
  it.each([
    [{ game: "none" }, "game", "Choose one of the games"],
    [{ class: " " }, "class", ""],
    [{ minutes: "ten" }, "minutes", "Type a number from 1 to 1,440."],
    [{ "team-size": "2.5" }, "team-size", "Type a whole number"],
    [{ deal: "yes" }, "team-size", "say how many pupils"],
    [{ closes: "Friday" }, "closes", "as in 2027-03-01 16:00"],
    [
      { closes: "2001-01-01T09:00", zone: "Asia/Tokyo" },
      "closes",
      "has passed already in Asia/Tokyo",
    ],
    [{ closes: "2099-02-30T09:00" }, "closes", "There is no such time"],
    [{ closes: "2099-03-29T02:30", zone: "Europe/Paris" }, "closes", "the clocks change"],
    [{ closes: "9999-12-31T23:59", zone: "America/Lima" }, "closes", "There is no such time"],
  ])("refuses %j, and keeps what was typed", async (typed, field, message) => {
    const { teacher } = await startLesson();
    await teacher.open("/admin/assignments");
    const page = await submit(
      teacher,
      { name: "class" },
      { game: "sums", class: "9A", attempts: "3", ...typed },
    );
    expect(page.status).toBe(422);
    expect(page.first("a", { href: `#field-${field}` }).text).toContain(message);
    expect(page.first("input", { name: "attempts" }).attribute("value")).toBe("3");
  });

  it("makes one assignment of a double tap, and reads its closing time in the teacher's zone", async () => {
    const { teacher } = await startLesson();
    const { action, fields } = (await teacher.open("/admin/assignments")).formWith("input", {
      name: "class",
    });
    const form = {
      ...fields,
      game: "sums",
      class: "7b",
      closes: "2099-07-01 16:00",
      zone: "America/New_York",
    };
    const [first, second] = await Promise.all([
      teacher.send(action, form),
      teacher.send(action, form),
    ]);
    expect(first.response.headers.get("location")).toBe(second.response.headers.get("location"));
    const page = await teacher.open(first.response.headers.get("location"));
    expect(page.text).toMatch(/Sums, for 7B.*Closes Wed,? 1 Jul, 16:00 GMT-4/s);
    expect((await teacher.open("/admin/assignments")).text.match(/Sums, for 7B/g)).toHaveLength(2);
  });
});

it("lists to nobody a game that was made for an assignment", async () => {
  const { teacher, address } = await startLesson();
  const link = (await teacher.open("/admin/assignments"))
    .all("a")
    .find(({ text }) => /quiz/.test(text));
  await teacher.open(link.attribute("href"));
  await submit(
    teacher,
    { name: "cells" },
    { cells: "Question\tAnswer\nWhat is 1 + 1?\t2\nAnd 2 + 2?\t4" },
  );
  const form = await submit(
    teacher,
    { name: "title" },
    { title: "Secret", theme: "garden", order: "fixed", "use-1": "on" },
  );
  expect(form.first("select", { name: "game" }).first("option", { selected: "" }).text).toBe(
    "Secret",
  );

  const { enter } = await assign(teacher, { game: "secret" });
  expect((await enter("Sam")).page.state).toBeDefined();
  const stranger = new Client(address);
  await stranger.join("Eve");
  expect(stranger.page.text).not.toContain("Secret");
  expect((await stranger.open("/play/secret")).status).toBe(404);
});
