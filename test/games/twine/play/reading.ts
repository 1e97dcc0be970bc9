import { expect } from "vitest";
import { StoryReader } from "../../../support/story.js";

/** What it shows, its Twee, the links to click with " > " between, and the page that comes of it. */
export type Reading = readonly [what: string, twee: string, clicks: string, page: string];

const ROOMS = "\n\n:: Cave\nCave $x [[Start]]\n\n:: Lake\nLake $x";

/** Every story here has a Cave and a Lake, which show `$x`. */
export function read(twee: string, clicks = ""): StoryReader {
  const reader = new StoryReader(twee + ROOMS);
  for (const link of clicks.split(" > ").filter(Boolean)) reader.click(link);
  return reader;
}

/** A page is its words, then its links in braces, then a "!" for each error. */
function pageOf({ text, links, errors }: StoryReader): string {
  const parts = [text, links.length > 0 ? `{${links.join("|")}}` : "", "!".repeat(errors.length)];
  return parts.filter(Boolean).join(" ");
}

export function expectReading(...[, twee, clicks, page]: Reading): void {
  expect(pageOf(read(twee, clicks))).toBe(page);
}
