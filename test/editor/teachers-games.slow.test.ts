import { describe, expect, it } from "vitest";
import { GATE, openSchool } from "../classroom/school.js";
import { storyData, twee } from "../formats/twine/writing.js";
import { serveSchool } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { addTeacher, send } from "../support/teachers.js";
import { PNG, save, school, TALE, upload } from "./editor-site.js";

const PASSAGES = { Start: '<img src="key.png" alt="A key"> [[Climb->Yard]]', Yard: "You are in." };

const statusOf = async (client: Client, path: string) => (await client.send(path)).status;
const listedTo = async (client: Client) =>
  (await client.open("/admin/games")).all("li").map((item) => item.attribute("data-game"));

describe("a teacher's game", () => {
  it("has its own file and pictures, and is played by nobody until it is listed", async () => {
    const { admin, pupil, read } = await school({ "quiz.md": TALE, "art/key.png": PNG });
    const [vale, moss] = [await addTeacher(admin, "Ms Vale"), await addTeacher(admin, "Mr Moss")];
    for (const teacher of [vale, moss]) {
      await upload(teacher, "/admin/games", {
        "quiz.md": TALE.replace("Tale", `By ${teacher.id}`),
      });
      expect(read(`.teachers/${teacher.id}/quiz.md`)).toContain(teacher.id);
    }
    expect(read("quiz.md")).toBe(TALE);
    const [id, other] = [`${vale.id}_quiz`, `${moss.id}_quiz`];
    await upload(vale, `/admin/games/${id}/pictures`, { "key.png": PNG });
    expect(await statusOf(vale, `/admin/games/${id}/pictures/art/key.png`)).toBe(200);
    expect(await statusOf(moss, `/admin/games/${other}/pictures/art/key.png`)).toBe(404);
    expect((await send(vale, `/admin/games/${id}/preview`)).state).toBe("Hall");

    const ada = await pupil(id);
    expect([ada.page.status, (await ada.open("/")).html.includes(vale.id)]).toEqual([404, false]);
    await send(vale, `/admin/games/${id}/visibility`, { hidden: "no" });
    expect((await ada.open("/")).text).toContain(`By ${vale.id}`);
    expect(await statusOf(ada, `/play/${id}/pictures/art/key.png`)).toBe(200);
    // Being listed to seekers gives no colleague its answers.
    expect(await statusOf(moss, `/admin/games/${id}`)).toBe(404);
  });

  it("can be shared and handed on, and a later one of its name starts out private", async () => {
    const { admin, pupil } = await school({});
    const [vale, moss] = [await addTeacher(admin, "Ms Vale"), await addTeacher(admin, "Mr Moss")];
    const path = `/admin/games/${vale.id}_tale`;
    await upload(vale, "/admin/games", { "tale.md": TALE });
    await send(vale, `${path}/share`, { colleague: moss.id });
    await send(vale, `${path}/visibility`, { hidden: "no" });
    expect((await moss.open("/admin/games")).text).toContain("From Ms Vale");
    expect([await statusOf(moss, path), await statusOf(moss, `${path}/edit`)]).toEqual([200, 403]);

    await send(vale, `${path}/delete`, { confirm: "yes" });
    await upload(vale, "/admin/games", { "tale.md": TALE });
    expect([await statusOf(moss, path), (await pupil(`${vale.id}_tale`)).page.status]).toEqual([
      404, 404,
    ]);

    await send(admin, `/admin/teachers/${vale.id}/remove`, { confirm: "yes", heir: moss.id });
    await save(moss, await moss.open(`${path}/edit`), TALE.replace("Paris", "Lutetia"));
    expect((await admin.send(`${path}/download`)).html).toContain("Lutetia");
  });

  it("is reached by an assignment, and is still its teacher's after a restart", async () => {
    const first = await openSchool();
    const vale = await addTeacher(first.admin, "Ms Vale");
    await upload(vale, "/admin/games", { "gate.md": GATE });
    const set = await send(vale, "/admin/assignments", { game: `${vale.id}_gate`, class: "7B" });
    await first.stop();

    vale.address = (await serveSchool(first.data)).address;
    const door = `/go/${set.first("*", { id: "code" }).text}`;
    expect(await listedTo(vale)).toContain(`${vale.id}_gate`);
    expect((await send(new Client(vale.address), door, { seeker: "Ada" })).state).toBe("Yard");
  });

  it("cannot be a course", async () => {
    const { admin, path } = await school({});
    const text = "# Tour\n\n## Quest: First\nobjective: finish oop-cavern\n";
    const refused = await upload(await addTeacher(admin, "Ms Vale"), "/admin/games", {
      "tour.md": text,
    });
    expect([refused.status, refused.text]).toEqual([
      422,
      expect.stringContaining("This is a course"),
    ]);
    expect(filesIn(path())).toEqual({});
  });
});

describe("a game of the site", () => {
  it("is open to a teacher unless it is hidden, and cannot be changed by them", async () => {
    const { admin, data } = await school();
    const vale = await addTeacher(admin, "Ms Vale");
    await send(admin, "/admin/games/light-switch/visibility", { hidden: "yes" });
    const listed = await listedTo(vale);
    expect(listed).toEqual(expect.arrayContaining(["tale", "oop-cavern", "locked-in-the-museum"]));
    expect(listed.filter((id) => ["light-switch", "grand-tour", "rpsls"].includes(id))).toEqual([]);

    const before = filesIn(data);
    const fields = {
      title: "Mine",
      hidden: "yes",
      off: "shine",
      place: "Hall",
      answer: "Rome",
      text: "#",
      confirm: "yes",
    };
    for (const action of [
      "title",
      "visibility",
      "quests",
      "answers",
      "edit",
      "questions",
      "delete",
      "pictures",
      "share",
    ])
      expect((await send(vale, `/admin/games/tale/${action}`, fields)).status, action).toBe(403);
    expect(filesIn(data)).toEqual(before);
  });

  it.each([
    ["a book", { "tale.md": TALE, "art/key.png": PNG }, /^tale$/, "art/key.png"],
    [
      "a story's folder",
      { "gate/a.twee": twee({ StoryTitle: "Gate", ...PASSAGES }), "gate/key.png": PNG },
      /^gate$/,
      "key.png",
    ],
    [
      "a story of an archive",
      { "all.html": storyData("Cave", PASSAGES) + storyData("Moor", PASSAGES), "key.png": PNG },
      /^all-moor/,
      "key.png",
    ],
  ])("is copied once, with its pictures, if it is %s", async (_, files, pattern, picture) => {
    const { admin, path } = await school(files);
    const vale = await addTeacher(admin, "Ms Vale");
    const id = (await listedTo(vale)).find((one) => pattern.test(one));
    const copy = `/admin/games/${vale.id}_${id}`;
    for (const _tap of [1, 2])
      expect((await send(vale, `/admin/games/${id}/copy`)).response.url).toContain(`${copy}?`);
    expect(await statusOf(vale, `${copy}/edit`)).toBe(200);
    expect(await statusOf(vale, `${copy}/pictures/${picture}`)).toBe(200);
    expect(
      Object.keys(filesIn(path(".teachers"))).filter((file) => !file.endsWith(".png")),
    ).toHaveLength(1);
  });
});
