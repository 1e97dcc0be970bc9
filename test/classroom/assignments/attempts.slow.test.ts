import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { serveSchool, signedIn } from "../../support/admin.js";
import { Client } from "../../support/client.js";
import {
  ALL_RIGHT,
  assign,
  command,
  edit,
  playThrough,
  QUIZ,
  startLesson,
  stopClock,
  submit,
} from "./lesson.js";

describe("a mark", () => {
  it("counts first answers, and nothing for a hint, giving up or being let past", async () => {
    const { enter, marks, teacher, path, openPupil } = await startLesson();
    await playThrough(await enter("Ada"), ALL_RIGHT);
    await playThrough(await enter("Bo"), [["2"], ["3", "4"], ["6"]]);
    await enter("Di");

    const cy = await enter("Cy");
    await cy.walk("east");
    await cy.press("command", "hint");
    await cy.answer("2");
    expect((await cy.walk("east")).buttons("command")).not.toContain("giveUp");
    await teacher.open(path);
    await submit(teacher, { name: "place", value: "C1" });
    expect((await cy.open(`/play/sums`)).text).not.toContain("That is right");
    await playThrough(cy, [["5"]], false);
    expect((await cy.press("command", "giveUp")).text).toContain("Three and three make six.");
    expect((await cy.walk("east")).first("*", { id: "score" }).text).toBe("0 of 4 points");

    const rows = Object.values(await marks()).map((row) => [
      row.Name,
      row.Score,
      row["Out of"],
      row.Attempts,
      row["Question 2"],
    ]);
    expect(rows).toEqual([
      ["Ada", "4", "4", "1", "2"],
      ["Bo", "2", "4", "1", "0"],
      ["Cy", "0", "4", "1", "0"],
      ["Di", "0", "4", "1", ""],
    ]);
    const cells = (await openPupil("Cy"))
      .first("tbody")
      .all("tr")
      .map((row) => row.all("td").map(({ text }) => text));
    expect(cells).toEqual([
      ["? Right after a hint", "2", "1", "1"],
      ["» Let past", "", "", ""],
      ["– Gave up", "5", "1", ""],
    ]);
  });

  it("cannot be had by giving up a question that was never tried, or in free play", async () => {
    const { enter, play, address } = await startLesson();
    const pupil = await enter("Ada");
    await pupil.walk("east");
    expect((await command(pupil, play, "giveUp")).first("input", { name: "answer" })).toBeDefined();

    const stranger = new Client(address);
    await stranger.join("Eve");
    await stranger.open("/play/sums");
    await playThrough(stranger, [["9"]], false);
    expect((await command(stranger, "/play/sums", "giveUp")).status).toBe(400);
  });

  it("gets no second first try from an undo or a restart, and is final at the end", async () => {
    const { enter, marks, play } = await startLesson();
    const pupil = await enter("Ada");
    await playThrough(pupil, [["9"]], false);
    await pupil.press("command", "undo");
    await playThrough(pupil, [["2"], ["4"]], false);
    expect((await command(pupil, play, "restart")).state).toBe("A1");
    const end = await playThrough(pupil, [["2"], ["3", "4"], ["6"]]);
    expect([end.first("*", { id: "score" }).text, end.buttons("command")]).toEqual([
      "3 of 4 points",
      [],
    ]);

    for (const name of ["restart", "undo"])
      expect((await command(pupil, play, name)).ending).toBe("win");
    expect((await marks()).Ada).toMatchObject({ Score: "3", Attempts: "1" });
  });

  it("is lost to a hint that was taken before a restart", async () => {
    const { enter, marks, play } = await startLesson();
    const pupil = await enter("Ada");
    await pupil.walk("east");
    await pupil.press("command", "hint");
    await command(pupil, play, "restart");
    await playThrough(pupil, ALL_RIGHT);
    expect((await marks()).Ada.Score).toBe("3");
  });

  it.each([
    ["first", "2"],
    ["best", "4"],
    ["last", "3"],
  ])("is that of the %s attempt, if that counts", async (counts, score) => {
    const { enter, marks, play } = await startLesson({ counts, attempts: "4" });
    const pupil = await enter("Ada");
    for (const answers of [[["2"], ["3", "4"], ["6"]], ALL_RIGHT, [["1", "2"], ["4"], ["6"]]]) {
      await playThrough(pupil, answers);
      expect((await pupil.press("command", "restart")).text).toContain("your next attempt");
      await pupil.press("command", "restart");
    }
    expect((await marks()).Ada).toMatchObject({ Score: score, Attempts: "4" });
    await playThrough(pupil, [["1", "2"], ["4"], ["6"]]);
    expect((await command(pupil, play, "restart")).ending).toBe("win");
  });

  it("stays as it was earned through edits of the game, and its deletion", async () => {
    const { enter, marks, teacher } = await startLesson();
    await playThrough(await enter("Ada"), [["9", "2"], ["4"], ["6"]]);
    const before = { Score: "3", "Out of": "4" };
    await edit(
      teacher,
      QUIZ.replace("answer: 2", "answer: 9").replace(
        "answer: 4\npoints: 2",
        "answer: 3\npoints: 7",
      ),
    );
    expect((await marks()).Ada).toMatchObject(before);
    await teacher.open("/admin/games/sums/delete", { token: teacher.page.token, confirm: "yes" });
    expect((await marks()).Ada).toMatchObject(before);
  });

  it.each(["results", "the game's own route"])(
    "rises for all who gave an answer first, once that is accepted from %s",
    async (from) => {
      const { enter, marks, teacher, path, data } = await startLesson();
      await playThrough(await enter("Ada"), [["Two", "2"]], false);
      await playThrough(await enter("Bo"), [["two!", "2"]], false);
      await playThrough(await enter("Cy"), [["3", "two", "2"]], false);
      await teacher.open(`${path}/results`);
      if (from === "results") await submit(teacher, { name: "answer", value: "Two" });
      else
        await teacher.open("/admin/games/sums/answers", {
          token: teacher.page.token,
          place: "B1",
          answer: "two",
        });

      expect(Object.values(await marks()).map(({ Score }) => Score)).toEqual(["1", "1", "0"]);
      expect(readFileSync(join(data, "games", "sums.md"), "utf8")).toMatch(/answer: two/i);
    },
  );

  it("can be set by hand and set back, and outlasts the game even with no move made", async () => {
    const { enter, marks, teacher, openPupil, play } = await startLesson();
    const pupil = await enter("Ada");
    await playThrough(pupil, ALL_RIGHT);
    await openPupil("Ada");
    expect((await submit(teacher, { name: "points" }, { points: "5" })).status).toBe(422);
    await submit(teacher, { name: "points" }, { points: "2,5" });
    expect((await marks()).Ada).toMatchObject({ Score: "2.5", Percent: "62.5" });
    expect((await pupil.open(play)).text).toContain("Your mark: 2.5 of 4");
    await submit(teacher, { name: "points" }, { points: "" });
    expect((await marks()).Ada.Score).toBe("4");

    await enter("Bo");
    await openPupil("Bo");
    await submit(teacher, { name: "points" }, { points: "3" });
    await edit(teacher, QUIZ.replace("points: 2", "points: 0.5"));
    expect.soft((await marks()).Bo).toMatchObject({ Score: "3", Percent: "100" });
    await teacher.open("/admin/games/sums/delete", { token: teacher.page.token, confirm: "yes" });
    expect((await marks()).Bo).toMatchObject({ Score: "3", "Out of": "4", Percent: "75" });
  });

  it("is one point for reaching the end of a game with no questions", async () => {
    const { enter, marks } = await startLesson({}, QUIZ.slice(0, QUIZ.indexOf("## B1")));
    await (await enter("Ada")).walk("east east east east");
    await (await enter("Bo")).walk("east");
    expect(Object.values(await marks()).map((row) => `${row.Score}/${row["Out of"]}`)).toEqual([
      "1/1",
      "0/1",
    ]);
  });
});

describe("the clock", () => {
  it("runs from entering, outlasts a restart of the server, and refuses a late move kindly", async () => {
    const lesson = await startLesson({ minutes: "10" });
    const later = stopClock();
    later(30);
    const pupil = await lesson.enter("Ada");
    later(4);
    await playThrough(pupil, [["2"], []], false);
    expect(pupil.page.text).toContain("6:00 left");
    expect(pupil.page.response.headers.get("refresh")).toBe("361");

    await lesson.stop();
    pupil.address = lesson.teacher.address = (await serveSchool(lesson.data)).address;
    later(7);
    const late = await pupil.answer("4");
    expect(late.text).toMatch(/that move was not made.*Time is up.*1 of 4 points/s);
    expect(late.text).not.toContain("2 + 2");
    expect((await lesson.marks()).Ada).toMatchObject({ Score: "1", Seconds: "600" });
  });

  it("hides the game in the waiting room and in a pause, and counts neither", async () => {
    const { enter, press, marks, play } = await startLesson({
      minutes: "10",
      "waiting-room": "yes",
    });
    const later = stopClock();
    const pupil = await enter("Ada");
    expect([pupil.page.state, pupil.page.response.headers.get("refresh")]).toEqual([
      undefined,
      "4",
    ]);
    expect(
      (await pupil.open(play, { token: pupil.page.token, turn: "0", move: "east" })).state,
    ).toBeUndefined();
    expect((await marks()).Ada).toMatchObject({ Score: "", Attempts: "0" });
    later(20);
    await press("start");
    await pupil.open(play);
    await pupil.walk("east");
    later(1);
    await press("pause");
    expect((await pupil.answer("2")).text).toMatch(/that move was not made.*Paused/s);
    expect((await pupil.open(`${play}/notebook`)).text).not.toContain("1 + 1");
    later(20);
    await press("start");
    await pupil.open(play);
    await pupil.answer("2");
    await playThrough(pupil, [["4"], ["6"]]);
    expect((await marks()).Ada).toMatchObject({ Score: "4", Seconds: "60" });
  });

  it("gives extra time to one pupil or to all, once for a double tap", async () => {
    const { enter, teacher, openPupil, path, play } = await startLesson({ minutes: "10" });
    const later = stopClock();
    const pupils = [await enter("Ada"), await enter("Bo")];
    const timesLeft = () =>
      Promise.all(
        pupils.map(
          async (pupil) => /\d+:\d\d left|Time is up/.exec((await pupil.open(play)).text)[0],
        ),
      );
    await openPupil("Ada");
    await submit(teacher, { name: "action", value: "extend" }, { minutes: "5" });
    later(12);
    expect(await timesLeft()).toEqual(["3:00 left", "Time is up"]);

    const { action, fields } = (await teacher.open(path)).form("action", "extend");
    for (const _ of [1, 2]) await teacher.open(action, { ...fields, minutes: "2" });
    expect(await timesLeft()).toEqual(["5:00 left", "2:00 left"]);
    await teacher.open(action, { ...fields, minutes: "1" });
    expect(await timesLeft()).toEqual(["6:00 left", "3:00 left"]);
    const refused = await teacher.open(action, { ...fields, minutes: "ten" });
    expect(refused.first("input", { name: "minutes" }).attribute("value")).toBe("ten");
  });

  it("starts again for the next attempt, after the time ran out", async () => {
    const { enter, marks, play } = await startLesson({ minutes: "1", counts: "best" });
    const later = stopClock();
    const pupil = await enter("Ada");
    later(5);
    await pupil.open(play);
    await pupil.press("command", "restart");
    expect((await pupil.press("command", "restart")).text).toMatch(/1:00 left.*Attempt 2 of 20/s);
    await playThrough(pupil, ALL_RIGHT);
    expect((await marks()).Ada).toMatchObject({ Score: "4", Attempts: "2" });
  });
});

describe("free play", () => {
  it("is shut to the class while the assignment is open, and begins afresh afterwards", async () => {
    const later = stopClock();
    const closes = new Date(Date.now() + 10 * 60_000).toISOString().slice(0, 16);
    const rules = { "waiting-room": "yes", "team-size": "2", closes, zone: "UTC" };
    const { enter, press, marks, teacher, openPupil, play } = await startLesson(rules);
    const other = await assign(teacher, { game: "oop-cavern" });
    const [ada, bo] = [await enter("Ada", { team: "Owls" }), await enter("Bo", { team: "Owls" })];
    const absent = await other.enter("Cy");
    const expectShut = async (pupil: Client, when: string) => {
      const home = await pupil.open("/");
      expect.soft(home.first("a", { href: "/play/sums" }), when).toBeUndefined();
      const answers = [
        await pupil.send("/play/sums"),
        await pupil.send("/play/sums/notebook"),
        await pupil.send("/play/sums", { token: home.token, turn: "0", move: "east" }),
      ];
      const locations = answers.map(({ response }) => response.headers.get("location"));
      expect.soft(locations, when).toEqual([play, play, play]);
    };

    await expectShut(ada, "in the waiting room");
    await press("start");
    await ada.open(play);
    await playThrough(ada, [["2"]], false);
    await expectShut(ada, "while it runs");
    await expectShut(absent, "before entering");
    await press("pause");
    await expectShut(ada, "in a pause");
    await press("start");
    for (const name of ["Bo", "Cy"]) {
      await openPupil(name);
      await submit(teacher, { name: "action", value: "extend" }, { minutes: "30" });
    }
    later(20);
    await expectShut(bo, "in extra time");
    await expectShut(ada, "in a teammate's extra time");
    expect.soft((await absent.open("/play/sums")).text).not.toContain("is closed");

    await press("end");
    expect((await ada.open("/play/sums")).state).toBe("A1");
    await playThrough(ada, ALL_RIGHT);
    expect((await marks()).Ada.Score).toBe("1");
  });

  it("shows a hidden game and its pictures to its class alone", async () => {
    const lesson = await startLesson({}, `${QUIZ}\n## A1\n\n![A dot](dot.svg)\n`);
    const { teacher, enter, address, data } = lesson;
    writeFileSync(join(data, "games", "dot.svg"), "<svg/>");
    await teacher.open("/admin/games/sums/visibility", {
      token: teacher.page.token,
      hidden: "yes",
    });
    const pupil = await enter("Ada");
    const picture = pupil.page.first("img").attribute("src");
    expect((await pupil.send(picture)).status).toBe(200);
    expect((await new Client(address).send(picture)).status).toBe(404);
  });

  it("keeps a winner's results through a restart, and shows who was let past", async () => {
    const { address, teacher, data } = await startLesson();
    const eve = new Client(address);
    await eve.join("Eve");
    await eve.open("/play/sums");
    await playThrough(eve, [["2"], ["3"]], false);
    await teacher.open("/admin/board/sums");
    await submit(teacher, { name: "place", value: "C1" });
    await eve.open("/play/sums");
    await playThrough(eve, [["6"]]);
    await command(eve, "/play/sums", "restart");

    expect((await teacher.open("/admin/board/sums")).text).toContain("2/4 let past once");
    expect((await teacher.open("/admin/board/sums/questions")).text).toMatch(
      /2 \+ 2.*Let past: 1\..*Accept/s,
    );
    expect((await teacher.send("/admin/results.csv?game=sums")).html).toContain(
      "Eve,,sums,won earlier,A1,8,0,0,1,2,0,",
    );
    expect(readdirSync(data)).not.toContain("attempts");
  });
});

describe("teams", () => {
  it("are formed at the door, up to their size, and share one run and one mark", async () => {
    const { enter, marks, play } = await startLesson({ "team-size": "2" });
    expect((await enter("Ada", { team: " " })).page.status).toBe(422);
    const [ada, bo] = [await enter("Ada", { team: "Owls" }), await enter("Bo", { team: "owls" })];
    expect((await enter("Cy", { team: "Owls" })).page.text).toContain("That team is full");
    await playThrough(ada, [["2"]], false);
    expect((await bo.open(play)).text).toContain("Owls with Ada");
    await playThrough(bo, [["3", "4"], ["6"]]);
    expect(Object.values(await marks()).map((row) => [row.Name, row.Team, row.Score])).toEqual([
      ["Ada", "Owls", "2"],
      ["Bo", "Owls", "2"],
    ]);
  });

  it("take no newcomer once they have finished", async () => {
    const { enter } = await startLesson({ "team-size": "3" });
    await playThrough(await enter("Ada", { team: "Owls" }), ALL_RIGHT);
    expect((await enter("Bo", { team: "Owls" })).page.text).toContain("That team has finished");
  });

  it("take one of two moves at once, and tell the other pupil who did what", async () => {
    const { enter, marks, play } = await startLesson({ "team-size": "2" });
    const [ada, bo] = [await enter("Ada", { team: "Owls" }), await enter("Bo", { team: "Owls" })];
    await ada.walk("east");
    expect((await bo.walk("east")).text).toContain("Ada was quicker, and chose “East”.");

    await ada.open(play);
    const pages = await Promise.all([ada.answer("2"), bo.answer("7")]);
    const told = pages.map(({ text }) => /\w+ was quicker, and answered “\d”/.exec(text)?.[0]);
    const score = (await marks()).Ada.Score;
    expect(told).toEqual(
      score === "1"
        ? [undefined, "Ada was quicker, and answered “2”"]
        : ["Bo was quicker, and answered “7”", undefined],
    );
  });

  it("are dealt out evenly at the start, and a latecomer joins the smallest", async () => {
    const { enter, marks, press } = await startLesson({ "team-size": "3", deal: "yes" });
    for (const name of "ABCDE") expect((await enter(name)).page.text).toContain("You are in");
    await press("start");
    const sizes = async () => {
      const teams = Object.values(await marks()).map(({ Team }) => Team);
      return ["Team 1", "Team 2"].map((name) => teams.filter((team) => team === name).length);
    };
    expect(await sizes()).toEqual([3, 2]);
    expect((await enter("F")).page.state).toBe("A1");
    expect(await sizes()).toEqual([3, 3]);
  });
});

describe("the teacher's pages", () => {
  it("race the class on the projector, with no answer, no place and, if asked, no name", async () => {
    const { enter, teacher, path, code } = await startLesson();
    await playThrough(await enter("Ada"), [["nineteen", "2"]], false);
    await playThrough(await enter("Bo"), ALL_RIGHT);
    const page = await teacher.open(`${path}/projector`);
    expect(page.first("*", { id: "code" }).text).toBe(code);
    const lanes = page
      .all("li")
      .map((lane) => [lane.first("bdi").text, lane.first("svg").attribute("aria-label")]);
    expect(lanes).toEqual([
      ["Bo", "100% of the way"],
      ["Ada", "25% of the way"],
    ]);
    expect(page.text).not.toMatch(/nineteen|1 \+ 1|Two|\bB1\b/);
    expect(page.response.headers.get("refresh")).toBeNull();

    const hidden = await teacher.open(`${path}/projector?names=hidden&refresh=on`);
    expect(hidden.text).not.toMatch(/Ada|Bo\b/);
    expect(hidden.response.headers.get("refresh")).toBe("4");
  });

  it("give the grid, the hardest question first, and a chart", async () => {
    const { enter, teacher, path } = await startLesson();
    await playThrough(await enter("Ada"), [["9", "2"], ["3", "4"], ["6"]]);
    await playThrough(await enter("Bo"), [["2"], ["3", "4"]], false);
    const page = await teacher.open(`${path}/results`);
    const grid = page
      .first("tbody")
      .all("tr")
      .map((row) =>
        row
          .all("td")
          .slice(2)
          .map(({ text }) => text[0])
          .join(""),
      );
    expect(grid).toEqual(["✗✗✓", "✓✗·"]);
    expect(page.all("h3").map(({ text }) => text)).toEqual([
      "2. What is 2 + 2?",
      "1. What is 1 + 1?",
    ]);
    expect(page.first("svg", { class: "chart" }).attribute("aria-label")).toContain(
      "answered 2.5 of 3 questions, and scored on 1",
    );
  });

  it("number a maze's questions as they are written, whichever way it runs", async () => {
    const [head, ...cells] = QUIZ.split(/^(?=## )/m);
    const { enter, marks } = await startLesson({}, head + cells.toReversed().join("\n"));
    await playThrough(await enter("Ada"), [["2"]], false);
    expect((await marks()).Ada).toMatchObject({ "Question 1": "", "Question 3": "1" });
  });

  it("chart the answers that were given in extra time", async () => {
    const { enter, teacher, path, openPupil } = await startLesson({ minutes: "10" });
    const later = stopClock();
    const pupil = await enter("Ada");
    await openPupil("Ada");
    await submit(teacher, { name: "action", value: "extend" }, { minutes: "5" });
    later(14);
    await playThrough(pupil, ALL_RIGHT);
    const chart = (await teacher.open(`${path}/results`)).first("svg", { class: "chart" });
    expect(chart.attribute("aria-label")).toContain("14:00");
  });

  it("say who came in with a browser that had entered under another name", async () => {
    const { enter, teacher, path } = await startLesson();
    await enter("Bo");
    await enter("Ada", {}, await enter("Zed"));
    expect(
      (await teacher.open(path))
        .first("tbody")
        .all("th")
        .map(({ text }) => text),
    ).toEqual(["Ada in the same browser as Zed", "Bo", "Zed"]);
  });

  it("keep names as text in the results, and give the gradebook only pupils with an ID", async () => {
    const { enter, path, data, stop, marks } = await startLesson();
    await playThrough(await enter("Ada"), ALL_RIGHT);
    await enter("=1+1");
    expect(Object.keys(await marks())).toContain("'=1+1");
    await stop();
    const file = join(data, "seekers", "ada.json");
    writeFileSync(
      file,
      JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), schoolId: "007" }),
    );
    const teacher = await signedIn((await serveSchool(data)).address);
    expect((await teacher.send(`${path}/results.csv?for=gradebook`)).html).toBe(
      "School ID,Name,Score,Percent\r\n007,Ada,4,100\r\n",
    );
  });

  it("delete an assignment with all its attempts, and a pupil with theirs", async () => {
    const { enter, teacher, path, data, openPupil, code } = await startLesson();
    for (const name of ["Ada", "Bo"]) await playThrough(await enter(name), [["2"]], false);
    const link = (await openPupil("Ada"))
      .all("a")
      .find((one) => one.attribute("href").startsWith("/admin/seekers/"));
    const id = link.attribute("href").split("/").at(-1);
    await teacher.open(`/admin/seekers/${id}/delete`, {
      token: teacher.page.token,
      confirm: "yes",
    });
    expect(readdirSync(join(data, "attempts"))).toHaveLength(1);
    expect(
      readFileSync(join(data, "assignments", readdirSync(join(data, "assignments"))[0]), "utf8"),
    ).not.toContain(id);

    await teacher.open(`${path}/delete`, { token: teacher.page.token, confirm: "yes" });
    expect(
      ["attempts", "assignments"].flatMap((folder) => readdirSync(join(data, folder))),
    ).toEqual([]);
    expect((await teacher.open(`/go/${code}`)).status).toBe(404);
  });
});
