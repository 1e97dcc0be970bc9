import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAX_MISSES } from "../../src/play/journal.js";
import { filesIn } from "../support/files.js";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const quiz = gameOf(`# Quiz
hidden: secret flag

## Gate
adds: secret flag
question: Which fish?
answer: halibut
hint: It is flat.
hint: It rhymes with nothing.
lesson: A halibut is flat.

{if solved} The halibut nods.

- [Swim through](#pool)
- {if trident} [Spear the keeper](#pool)

## Pool
question: Which is a country's language?
option: polish
option: *Polish*
answer: Polish
ending: win
`);

async function atGate() {
  const site = await startSite([quiz]);
  const journal = () =>
    JSON.parse(filesIn(site.data)["seekers/ada.json"] ?? "").saves[0].run.journal;
  return { site, journal, ada: await site.playing("test") };
}

function freezeTime(): void {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
}

describe("a question", () => {
  it("sends no answer, hint, lesson, choice or hidden item before its time", async () => {
    const { ada } = await atGate();
    const pages = [
      "/",
      "/play/test",
      "/play/test/notebook",
      "/play/test?notice=refused&move=swim-through",
    ];
    for (const path of pages) {
      expect((await ada.send(path)).html).not.toMatch(
        /halibut|flat|rhymes|swim|spear|secret flag/i,
      );
    }
    const { html } = await ada.answer("Halibut.");
    expect(html).toMatch(/The halibut nods.*A halibut is flat.*Swim through/s);
    expect(html).not.toMatch(/spear|rhymes|secret flag/i);
  });

  it("asks for just the number, right or wrong, and counts no try", async () => {
    const site = await startSite([gameOf("## Gate\nquestion: Turns?\nanswer: 6\nanswer: 6 laps")]);
    const ada = await site.playing("test");
    const before = filesIn(site.data)["seekers/ada.json"];
    for (const typed of ["6 full turns", "7 full turns", "x = 6", "٦ turns", "1 a", "2 b", "3 c"]) {
      const { status, text } = await ada.answer(typed);
      expect({ status, text }).toEqual({
        status: 422,
        text: expect.stringContaining("just the number"),
      });
    }
    expect(filesIn(site.data)["seekers/ada.json"]).toBe(before);
    expect((await ada.answer("7 laps")).text).toContain("“7 laps” is not the answer.");
  });

  it("says to mind the letters that the game's language holds distinct", async () => {
    const site = await startSite([
      gameOf("# T\nlanguage: tr\n## Gate\nquestion: Border?\nanswer: sınır"),
    ]);
    const ada = await site.playing("test");
    expect((await ada.answer("sinir")).text).toContain("Mind the letters");
    expect((await ada.answer("kenar")).text).not.toContain("Mind the letters");
    expect((await ada.answer("SINIR")).text).toContain("That is right.");
  });

  it("keeps the way on shut", async () => {
    const { ada } = await atGate();
    const page = await ada.open("/play/test", {
      token: ada.page.token,
      turn: "0",
      move: "swim-through",
    });
    expect([page.state, page.text]).toEqual([
      "Gate",
      expect.stringContaining("until the question is answered"),
    ]);
  });

  it("gives hints one at a time, and records them", async () => {
    const { ada, journal } = await atGate();
    expect((await ada.press("command", "hint")).text).toMatch(/Hint 1: It is flat\.(?!.*rhymes)/);
    const page = await ada.press("command", "hint");
    expect([page.buttons("command"), page.text.includes("rhymes")]).toEqual([["restart"], true]);
    expect((await ada.press("command", "restart", { command: "hint" })).text).toContain("no hint");
    expect(journal().hints).toEqual(["Gate", "Gate"]);
  });

  it("records a wrong answer as typed, and shows it as text", async () => {
    const { ada, journal } = await atGate();
    const page = await ada.answer("<b>Cod</b>\0");
    expect([page.turn, page.all("b"), page.text.includes("<b>Cod</b>")]).toEqual(["1", [], true]);
    expect(journal().misses).toEqual([{ place: "Gate", answer: "<b>Cod</b>\0" }]);
  });

  it.each([
    [" ", "Type an answer."],
    ["x".repeat(201), "at most 200"],
  ])("sends back what is no answer, with what was typed (%#)", async (typed, fault) => {
    const page = await (await atGate()).ada.answer(typed);
    expect([page.status, page.turn, page.text]).toEqual([422, "0", expect.stringContaining(fault)]);
    expect(page.first("input", { name: "answer" })?.attribute("value")).toBe(typed);
  });

  it("with options takes only the one picked, and ends the game only then", async () => {
    const { ada } = await atGate();
    await ada.answer("halibut");
    const page = await ada.walk("swim-through");
    expect([page.buttons("answer"), page.ending]).toEqual([["polish", "Polish"], undefined]);
    const bare = page.formWith("button", { name: "answer" });
    expect((await ada.open(bare.action, bare.fields)).status).toBe(422);
    expect((await ada.answer("Czech")).status).toBe(422);
    expect((await ada.answer("polish")).ending).toBeUndefined();
    expect(await ada.answer("Polish")).toMatchObject({
      ending: "win",
      text: expect.stringContaining("Endings found: 1 of 1"),
    });
  });

  it("slows one seeker's guessing, even across a restart of the game", async () => {
    const { site, ada } = await atGate();
    freezeTime();
    for (const guess of ["a", "b", "c", "d", "e"])
      expect((await ada.answer(guess)).status).toBe(200);
    await ada.press("command", "restart");
    await ada.press("command", "restart");
    const slowed = await ada.answer("halibut");
    expect([slowed.status, slowed.response.headers.get("retry-after")]).toEqual([429, "5"]);
    expect((await (await site.playing("test", "Sam")).answer("halibut")).buttons()).toHaveLength(1);
    vi.advanceTimersByTime(5000);
    expect((await ada.answer("halibut")).buttons()).toHaveLength(1);
  });

  it("keeps only the latest wrong answers", async () => {
    const { ada, journal } = await atGate();
    freezeTime();
    for (let guess = 0; guess <= MAX_MISSES; guess++) {
      vi.advanceTimersByTime(60_000);
      await ada.answer(`guess ${guess}`);
    }
    expect([journal().misses.length, journal().misses[0].answer]).toEqual([MAX_MISSES, "guess 1"]);
  });
});
