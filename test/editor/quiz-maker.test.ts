import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Client } from "../support/client.js";
import { PNG, school, submit, upload } from "./editor-site.js";
import {
  AMBIGUOUS_SHEET,
  CELLS,
  filledForm,
  PICTURE_QUIZ,
  pasteQuiz,
  pressWith,
} from "./quiz-site.js";

const rightAnswersOn = (page) =>
  page.all("li", { class: "is-right" }).map((item) => item.first("span").text);
const follow = (admin, page) => admin.open(page.response.headers.get("location"));

describe("the maze maker's pages", () => {
  it("show the questions as they were understood, and make a maze of those ticked", async () => {
    const { admin, read, path } = await school({ "rivers.md": "# Mine\n\n## Hall\nending: win\n" });
    const preview = await pasteQuiz(admin);
    expect(rightAnswersOn(preview)).toEqual(["Lima", "five", "Whale"]);
    expect(preview.first("mfrac")?.text).toBe("12");
    expect(preview.text).toContain("Row 5: “Which has no key?”");
    expect(preview.text).toContain("Which is a *mammal*?");

    const none = await pressWith(admin, "make", "yes", {
      title: "Rivers",
      "use-1": undefined,
      "use-2": undefined,
      "use-3": undefined,
    });
    expect([none.status, none.first("input", { name: "title" }).attribute("value")]).toEqual([
      422,
      "Rivers",
    ]);

    // A double click makes one game, and the game that had this name is left alone.
    const form = filledForm(none, "make", "yes", {
      theme: "space",
      order: "any",
      "use-1": "on",
      "use-3": "on",
    });
    const answers = await Promise.all([admin.send(...form), admin.send(...form)]);
    expect(answers.map(({ response }) => response.headers.get("location"))).toEqual(
      Array(2).fill("/admin/games/rivers-2/ready"),
    );
    expect([readdirSync(path()).sort(), read("rivers.md").slice(0, 6)]).toEqual([
      ["rivers-2.md", "rivers.md"],
      "# Mine",
    ]);
    expect(read("rivers-2.md").match(/^(theme|answer): .*/gm)).toEqual([
      "theme: space",
      "answer: Lima",
      "answer: Whale",
    ]);
    expect((await follow(admin, answers[0])).first("code").text).toBe(
      `${admin.address}/play/rivers-2`,
    );

    // A deleted game's marks are still kept under its name.
    await submit(admin, "/admin/games/rivers-2/delete", { confirm: "yes" });
    await pasteQuiz(admin);
    await pressWith(admin, "make", "yes", { title: "Rivers" });
    expect(readdirSync(path())).toContain("rivers-3.md");
  });

  it("keep the formatting of what was not corrected, and the pictures of what was", async () => {
    const { admin, read } = await school({});
    const preview = await follow(
      admin,
      await upload(admin, "/admin/quiz", { "Dots.xml": PICTURE_QUIZ }),
    );
    const address = preview.first("img").attribute("src");
    expect((await admin.send(address)).response.headers.get("content-type")).toBe("image/png");
    expect((await new Client(admin.address).send(address)).status).toBe(303);

    const form = await pressWith(admin, "correct", "1");
    expect(form.first("textarea", { name: "prompt" }).rawText).toBe("What colour is it?");
    const refused = await pressWith(admin, "save", "yes", {
      prompt: "Which {hue}?",
      "right-0": undefined,
    });
    expect([refused.status, refused.first("textarea", { name: "prompt" }).rawText]).toEqual([
      422,
      "Which {hue}?",
    ]);
    await pressWith(admin, "save", "yes", { "right-0": "on" });
    await pressWith(admin, "make", "yes");
    const [, name] = /^question: !\[A dot\]\((.+)\) Which \\\{hue\}\?$/m.exec(read("dots.md"));
    expect(read("dots.md")).toContain("\nanswer: _Red_\n");
    expect(read(`dots.md.pictures/${name}`)).toBe(PNG.toString());
  });

  it("ask how to read a sheet that could be read in two ways", async () => {
    const { admin } = await school({});
    const asking = await pasteQuiz(admin, AMBIGUOUS_SHEET);
    const keys = [];
    for (const reading of asking.buttons("reading"))
      keys.push(rightAnswersOn(await admin.open(...filledForm(asking, "reading", reading))));
    expect(keys).toEqual(
      expect.arrayContaining([
        ["2", "3"],
        ["3", "2"],
      ]),
    );

    const { action, fields } = asking.formWith("select", { name: "role-0" });
    const roles = { "role-1": "correct", "role-2": "wrong", "role-3": "wrong", "role-4": "skip" };
    expect(rightAnswersOn(await admin.open(action, { ...fields, ...roles }))).toEqual(["2", "3"]);
  });

  it("take a thousand questions, and keep the ticks of every page", async () => {
    const { admin, read } = await school({});
    const rows = Array.from({ length: 1000 }, (_, n) => `What follows ${n}?\t${n + 1}`);
    await pasteQuiz(admin, ["Question\tAnswer", ...rows].join("\n"));
    await pressWith(admin, "page", "2", { title: "Long", "use-1": undefined });
    await pressWith(admin, "make", "yes", { "use-51": undefined });
    const answers = read("long.md").match(/(?<=^answer: ).*/gm);
    expect([answers.length, answers[0], answers[49]]).toEqual([998, "2", "52"]);
    expect((await admin.open("/admin/games/long/questions?page=20")).text).toContain(
      "What follows 999?",
    );
  });

  it("take a quiz that is sent as a game, and give back what is none", async () => {
    const { admin } = await school({});
    for (const sent of [
      await upload(admin, "/admin/games", { "a.tsv": CELLS }),
      await submit(admin, "/admin/games", { text: CELLS }),
    ])
      expect(rightAnswersOn(await follow(admin, sent))).toHaveLength(3);
    const refused = await pasteQuiz(admin, "Just a sentence.");
    expect([refused.status, refused.first("textarea").rawText]).toEqual([422, "Just a sentence."]);
    expect((await admin.open("/admin/quiz/gone")).status).toBe(404);
  });
});
