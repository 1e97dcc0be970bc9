import { expect, it } from "vitest";
import { renderMarkup } from "../../../../src/web/render/markup.js";
import { StoryReader } from "../../../support/story.js";

it("reveals a long passage one click at a time, each line inside the last", () => {
  const lines = Array.from({ length: 120 }, (_, index) => `Line ${index}. (link: "on")[==`);
  const reader = new StoryReader(`${lines.join("\n")}The end.`);
  while (reader.links.length > 0) reader.click("on");
  expect(reader.errors).toEqual([]);
  expect(renderMarkup(reader.scene.body)).toMatch(/Line 119\..*The end\./s);
});
