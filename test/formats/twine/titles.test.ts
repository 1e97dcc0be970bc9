import { expect, it } from "vitest";
import { readGames } from "../../../src/formats/game-file.js";

const story = (name: string) =>
  `<tw-storydata name="${name}" startnode="1" format="Harlowe" format-version="3.3.9">` +
  '<tw-passagedata pid="1" name="Start">Hello.</tw-passagedata></tw-storydata>';

const read = (text: string) =>
  readGames(Buffer.from(text), { id: "cave", title: "Cave" }).map(({ id, value }) => ({
    id,
    title: value?.title,
  }));

it.each([
  ["Untitled Story", "Cave"],
  ["Untitled Story 2", "Cave"],
  ["Untitled Story of Mine", "Untitled Story of Mine"],
])("lists a story called %j as %j", (name, title) => {
  expect(read(story(name))).toEqual([{ id: "cave", title }]);
  expect(read(`:: StoryTitle\n${name}\n:: Start\nHello.`)).toEqual([{ id: "cave", title }]);
});

it("keeps the numbers and the ids of an archive's untitled stories", () => {
  expect(read(story("Untitled Story") + story("Untitled Story 1"))).toEqual([
    { id: "cave-untitled-story", title: "Cave" },
    { id: "cave-untitled-story-1", title: "Cave 1" },
  ]);
});
