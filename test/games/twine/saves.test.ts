import { describe, expect, it } from "vitest";
import { StoryReader } from "../../support/story.js";

describe("a saved story", () => {
  it("rerolls nothing when it is opened again", () => {
    const reader = new StoryReader(
      '(random: 1, 1000000) (link: "more")[(shuffled: ...(range: 1, 9))]',
    );
    const { text } = reader.click("more");
    expect(reader.reload().reload().text).toBe(text);
  });

  it("rolls differently for another seed, and alike for the same", () => {
    const roll = (seed: number) => new StoryReader("(random: 1, 1000000)", seed).text;
    expect(roll(1)).toBe(roll(1));
    expect(roll(1)).not.toBe(roll(2));
  });

  it("keeps a roll across the dialog that follows it", () => {
    const reader = new StoryReader('(set: $n to (random: 1, 1000000))(alert: "It is $n.")Was $n.');
    const [number] = reader.text.match(/\d+/) ?? [];
    expect(reader.click("OK").text).toBe(`Was ${number}.`);
  });

  it("shows an edit to its passage at once, and keeps the clicks that still fit", () => {
    const reader = new StoryReader('(link: "open")[a shell]').click("open");
    expect(reader.reload('New. (link: "look")[x] (link: "open")[a pearl]').text).toBe(
      "New. look a pearl",
    );
    expect(reader.news).toEqual([]);
  });

  it("says so when a click no longer fits", () => {
    const reader = new StoryReader('(link: "open")[a shell]').click("open");
    expect(reader.reload('(link: "lift")[a shell]').links).toEqual(["lift"]);
    expect(reader.news).toEqual([expect.stringContaining("rewritten")]);
  });

  it("steps back, variables and all, when its passage is gone", () => {
    const reader = new StoryReader(
      '[[Hall]]\n:: Hall\n(set: $key to "brass")[[Loft]]\n:: Loft\nDust.',
    );
    reader.click("Hall").click("Loft");
    reader.reload("[[Hall]]\n:: Hall\nYou have the $key key.", ["Start", "Hall", "Loft"]);
    expect([reader.text, reader.news]).toEqual([
      "You have the brass key.",
      [expect.stringContaining("gone")],
    ]);
  });

  it("runs the startup passages still, when the first passage is renamed under the seeker", () => {
    const story = (start: string) =>
      `:: StoryData\n{"start": "${start}"}\n:: ${start}\n$gold gold\n:: Kit [startup]\n(set: $gold to 5)`;
    expect(new StoryReader(story("Gate")).reload(story("Door"), ["Gate"]).text).toBe("5 gold");
  });

  it.each([
    ["undoes past", "(undo:)", "Gate 0 Loft"],
    ["loads at the start, variables and all, a game saved in", '(load-game: "s")', "Gate 1 Loft"],
  ])("%s a passage that is gone", (_case, macro, text) => {
    const loft = `\n:: Loft\n(link: "back")[${macro}]`;
    const hall = '\n:: Hall\n(if: (save-game: "s"))[ [[Loft]] ]';
    const reader = new StoryReader(`(set: $n to 1)[[Hall]]${hall}${loft}`);
    reader.click("Hall").click("Loft").reload(`Gate $n [[Loft]]${loft}`);
    expect([reader.click("back").text, reader.news]).toEqual([text, []]);
  });

  it("follows a jump that an edit has added", () => {
    const reader = new StoryReader("Here.").reload('(go-to: "There")\n:: There\nMoved.');
    expect(reader.passage).toBe("There");
  });

  it.each([null, {}, { entry: { at: "Start" } }, "Start"])("refuses %j", (saved) => {
    expect(new StoryReader("Here.").story.restore(saved)).toHaveProperty("refusal");
  });
});
