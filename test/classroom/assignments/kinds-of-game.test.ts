import { describe, expect, it } from "vitest";
import { command, QUIZ, startLesson } from "./lesson.js";

const BOOK = `# Sums
format: 2
undo: no

## Gate
question: What is 1 + 1?
answer: 2

- [Swim](#moat)
- [Knock](#hall)

## Moat
ending: lose

You sink.

## Hall
question: What is 2 + 2?
answer: 4

- [Sit](#throne)

## Throne
ending: win

It fits.
`;

const STORY = `:: StoryTitle
Sums

:: StoryData
{"format": "Harlowe", "format-version": "3.3.9", "start": "Gate"}

:: Gate
(set: $coins to 1) [[Knock]]

:: Knock
(link: "Dig")[(set: $coins to it + 1) You dig. [[Sit]]]

:: Sit
You have $coins coins.
`;

describe("a book with a losing ending", () => {
  it("goes back to its start in the only attempt, where a first answer still counts", async () => {
    const { enter, marks, play } = await startLesson({}, BOOK);
    const pupil = await enter("Ada");
    for (const answer of ["3", "2"]) await pupil.answer(answer);
    expect((await pupil.walk("swim")).ending).toBe("lose");
    await command(pupil, play, "restart");
    await pupil.answer("2");
    await pupil.walk("knock");
    await pupil.answer("4");
    expect((await pupil.walk("sit")).ending).toBe("win");
    expect((await marks()).Ada).toMatchObject({ Score: "1", "Out of": "2", Attempts: "1" });
  });

  it("ends an attempt where there is another, and a double tap uses only one", async () => {
    const { enter, marks, play } = await startLesson({ counts: "best", attempts: "3" }, BOOK);
    const pupil = await enter("Ada");
    await pupil.answer("2");
    const { token, turn } = await pupil.walk("swim");
    const again = () => pupil.send(play, { token, turn, command: "restart", confirm: "yes" });
    await Promise.all([again(), again()]);
    expect((await marks()).Ada).toMatchObject({ Score: "1", Attempts: "2" });
  });
});

describe("a game with no questions", () => {
  it("may be a Twine story, which a team plays as one", async () => {
    const lesson = await startLesson({ "team-size": "2" }, STORY, "sums.twee");
    const { enter, marks, play, teacher, path, openPupil } = lesson;
    const [ada, bo] = [await enter("Ada", { team: "Owls" }), await enter("Bo", { team: "Owls" })];
    await enter("Cy", { team: "Bats" });
    await ada.walk("knock dig");
    expect((await bo.walk("knock")).text).toContain("Ada was quicker, and chose “Dig”.");
    expect((await bo.walk("sit")).text).toContain("You have 2 coins.");
    expect((await command(bo, play, "undo")).text).toContain("You have 2 coins.");
    expect(Object.values(await marks()).map(({ Score }) => Score)).toEqual(["1", "1", "0"]);
    for (const page of ["", "/projector", "/results"])
      expect((await teacher.open(path + page)).status).toBe(200);
    expect((await openPupil("Ada")).text).toContain("1 of 1");
  });

  it("is raced on the projector by the places seen", async () => {
    const { enter, teacher, path } = await startLesson({}, QUIZ.slice(0, QUIZ.indexOf("## B1")));
    await (await enter("Ada")).walk("east east east west");
    const lane = (await teacher.open(`${path}/projector`)).first("li").first("svg");
    expect(lane.attribute("aria-label")).toBe("50% of the way");
  });
});
