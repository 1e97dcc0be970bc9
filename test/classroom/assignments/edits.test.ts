import { describe, expect, it } from "vitest";
import { chooseAttempt } from "../../../src/classroom/assignments/results.js";
import { ALL_RIGHT, edit, playThrough, QUIZ, startLesson, submit } from "./lesson.js";

const BOOK = `# Sums
format: 2

## Gate
question: What is 1 + 1?
answer: 2

- [Go in](#yard)

## Yard
ending: win

You are in.
`;

/** Sends the form that moves or removes the question in a place. */
async function changeQuestion(teacher, place: string, change: Record<string, string>) {
  const page = await teacher.open("/admin/games/sums/questions");
  const { action, fields } = page.formWith("input", { name: "place", value: place });
  return teacher.open(action, { ...fields, ...change });
}

const scoresIn = (marks) => Object.values(marks).map((row) => `${row.Score}/${row["Out of"]}`);

describe("an edit of a game that is set", () => {
  it("is asked about with each pupil of a team counted once", async () => {
    const { enter, teacher } = await startLesson({ "team-size": "2" }, BOOK);
    await enter("Bo", { team: "Owls" });
    const ada = await enter("Ada", { team: "Owls" });
    for (const answer of ["3", "2"]) await ada.answer(answer);
    const asked = await edit(teacher, BOOK.replace("## Gate", "## Porch").replace("1 + 1", "two"));
    expect(asked.text).toContain("That affects 2 seekers.");
  });

  it("keeps the marks of a removed question, and asks it of nobody else", async () => {
    const { enter, teacher, marks, play } = await startLesson();
    const [ada, bo] = [await enter("Ada"), await enter("Bo")];
    await playThrough(ada, [["2"], ["4"]], false);
    await changeQuestion(teacher, "C1", { remove: "yes", confirm: "yes" });
    await ada.open(play);
    await playThrough(ada, [["6"]]);
    await playThrough(bo, [["2"], [], ["6"]]);
    expect(scoresIn(await marks())).toEqual(["4/4", "2/2"]);
  });

  it("asks what became of a page that only an attempt has answered, and gives no second try", async () => {
    const { enter, teacher, marks, play } = await startLesson({}, BOOK);
    const pupil = await enter("Ada");
    await pupil.answer("3");
    const text = BOOK.replace("## Gate", "## Porch").replace("1 + 1", "one and one");
    const asked = await edit(teacher, text);
    expect(asked.first("select", { name: "became-0" })).toBeDefined();
    await submit(teacher, { name: "became-0" }, { text, "became-0": "Porch" });
    expect((await pupil.open(play)).state).toBe("Porch");
    await pupil.answer("2");
    expect(scoresIn(await marks())).toEqual(["0/1"]);
  });

  it.each([
    ["4/4 5/6", "4/4"],
    ["3/4 2/2", "2/2"],
    ["2/2 4/4", "4/4"],
  ])("leaves the best of the attempts %s as %s", (scores, best) => {
    const attempts = scores.split(" ").map((score) => {
      const [points, outOf] = score.split("/").map(Number);
      return { points, outOf };
    });
    const { points, outOf } = chooseAttempt(attempts, "best");
    expect(`${points}/${outOf}`).toBe(best);
  });

  it("takes back no mark that an accepted answer gave", async () => {
    const { enter, teacher, marks, path } = await startLesson();
    await playThrough(await enter("Ada"), [["Two"]], false);
    await playThrough(await enter("Bo"), [["two!", "2"], ...ALL_RIGHT.slice(1)]);
    await teacher.open(`${path}/results`);
    await submit(teacher, { name: "answer", value: "Two" });
    await edit(teacher, QUIZ.replace("answer: 2", "answer: 2\nmatch: exact"));
    expect(scoresIn(await marks())).toEqual(["1/4", "4/4"]);
    await teacher.open("/admin/games/sums/delete", { token: teacher.page.token, confirm: "yes" });
    expect(scoresIn(await marks())).toEqual(["1/4", "4/4"]);
  });
});
