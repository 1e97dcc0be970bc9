import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { playThrough, startLesson } from "../classroom/assignments/lesson.js";
import { madeMaze, sums } from "../formats/maker/made-maze.js";
import { school, TALE } from "./editor-site.js";
import { filledForm, pressWith } from "./quiz-site.js";

const FRACTIONS = readFileSync("test/examples/fractions.md", "utf8");

/** Sends the form under one question of the list. */
function listForm(page, number, more) {
  const { action, fields } = page.formWith("input", { id: `field-to-${number}` });
  return [action, { ...fields, ...more }];
}

describe("the form for a game's questions", () => {
  it("changes nothing that was not changed, in any kind of question", async () => {
    const { admin, read } = await school({ "f.md": FRACTIONS });
    const count = (await admin.open("/admin/games/f/questions")).all("p", {
      class: "question-prompt",
    }).length;
    expect(count).toBe(FRACTIONS.match(/^question:/gm).length);
    for (let number = 1; number <= count; number++) {
      await admin.open(`/admin/games/f/questions/${number}`);
      await pressWith(admin, "more", "yes");
      expect((await pressWith(admin, "save", "yes")).text).toContain("The question is saved.");
    }
    expect(read("f.md")).toBe(FRACTIONS);
  });

  it("adds each kind, once on a double click, and keeps typed text as text", async () => {
    const { admin, read } = await school();
    const add = async (kind, fields) => {
      const form = filledForm(
        await admin.open(`/admin/games/tale/questions/new?kind=${kind}`),
        "save",
        "yes",
        fields,
      );
      expect([(await admin.send(...form)).status, (await admin.send(...form)).status]).toEqual([
        303, 303,
      ]);
    };
    await add("choice", {
      prompt: "[Pick](#shed) <!--",
      "option-0": "a",
      "option-1": "b",
      "right-1": "on",
      "hint-0": "Not a",
    });
    expect(read("tale.md")).toBe(
      TALE.replace(
        "adds: gem\n",
        "$&question: \\[Pick](\\#shed) \\<!--\noption: a\noption: b\nanswer: b\nhint: Not a\n",
      ),
    );

    await add("pairs", {
      prompt: "Match\nthem",
      "left-0": "a -> b",
      "match-0": "$x^2$",
      "option-0": "y",
      points: "2",
    });
    await add("typed", {
      prompt: "Double {n}, not {m}.",
      answers: "{2 * n}",
      within: "0.5",
      draws: "n = 2..9",
      explanation: "So.",
    });
    expect(read("tale.md")).toMatch(/^# Tale\nformat: 2\n/);
    expect(read("tale.md")).toContain(
      "question: Match\\\n  them\npair: a \\-> b -> $x^2$\noption: y\npoints: 2\n",
    );
    expect(read("tale.md")).toContain(
      "draw: n = 2..9\nquestion: Double {n}, not \\{m}.\nanswer: {2 * n}\nwithin: 0.5\nexplain: So.\n",
    );
  });

  it("gives back what was typed when another edit came first, or the game would break", async () => {
    const { admin, read } = await school({
      "tale.md": TALE.replace("visit Shed", "solve Hall").replace(
        "![A key](art/key.png)",
        "{if solved, gem} Hm.",
      ),
    });
    const stale = await admin.open("/admin/games/tale/questions/1");
    await pressWith(admin, "save", "yes", { "hint-0": "Theirs" });
    const refused = await admin.open(...filledForm(stale, "save", "yes", { "hint-0": "Mine" }));
    expect([refused.status, read("tale.md")]).toEqual([
      409,
      expect.stringContaining("hint: Theirs"),
    ]);
    await pressWith(admin, "save", "yes");
    expect(read("tale.md")).toContain("hint: Mine");

    await admin.press("remove", "yes");
    expect((await admin.press("confirm", "yes")).text).toContain("That would break the game");
    expect(read("tale.md")).toContain("question: Capital");
  });

  it("lists them in the same order as the answer key and the board do", async () => {
    const questions = sums(12).map((one, index) => ({ ...one, prompt: [`Sum no. ${index}?`] }));
    const { admin } = await school({ "sums.md": madeMaze(questions).text });
    for (const path of ["games/sums/questions", "games/sums", "board/sums/questions"]) {
      const numbers = (await admin.open(`/admin/${path}`)).text.match(/(?<=Sum no. )\d+/g);
      expect([...new Set(numbers)].map(Number), path).toEqual([...questions.keys()]);
    }
  });

  it("puts no question over the marks of an assignment, until that is deleted", async () => {
    const { teacher, enter, path, data } = await startLesson();
    const read = () => readFileSync(join(data, "games/sums.md"), "utf8");
    const send = async (number, fields) => {
      const list = await teacher.open("/admin/games/sums/questions");
      return teacher.open(...listForm(list, number, { ...fields, confirm: "yes" }));
    };
    expect((await send(3, { to: "2" })).text).toContain("The question is moved.");

    await playThrough(await enter("Ada"), [["2"]], false);
    await send(1, { remove: "yes" });
    const before = read();
    const moved = await send(2, { to: "1" });
    await teacher.open("/admin/games/sums/questions/new?kind=typed");
    const typed = { prompt: "New?", answers: "1", at: "B1", confirm: "yes" };
    for (const { status, text } of [moved, await pressWith(teacher, "save", "yes", typed)])
      expect([status, text]).toEqual([409, expect.stringContaining("Pupils have entered")]);
    expect(read()).toBe(before);

    await teacher.open(`${path}/delete`, { token: teacher.page.token, confirm: "yes" });
    expect((await send(2, { to: "1" })).text).toContain("The question is moved.");
  });

  it("warns before marks would go to another question, and only then", async () => {
    const { admin, read, pupil } = await school({ "sums.md": madeMaze(sums(3)).text });
    const ada = await pupil("sums");
    await ada.walk(ada.page.buttons()[0]);
    await ada.answer("1");
    const answers = () =>
      read("sums.md")
        .match(/(?<=^answer: ).*/gm)
        .join(" ");

    await admin.open(...listForm(await admin.open("/admin/games/sums/questions"), 3, { to: "2" }));
    expect(answers()).toBe("1 3 2");
    const warning = await admin.open(...listForm(admin.page, 3, { to: "1" }));
    expect([warning.text, answers()]).toEqual([
      expect.stringContaining("1 seeker has already answered"),
      "1 3 2",
    ]);
    await admin.press("confirm", "yes");
    expect(answers()).toBe("2 1 3");

    await admin.open(...listForm(admin.page, 3, { remove: "yes", confirm: "yes" }));
    await admin.open("/admin/games/sums/questions/new?kind=typed");
    await pressWith(admin, "save", "yes", { prompt: "Last?", answers: "9" });
    expect(answers()).toBe("2 1 9");
    expect((await ada.open("/play/sums")).first("*", { name: "answer" })).toBeUndefined();
  });
});
