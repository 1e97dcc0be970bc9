import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readNamedGames } from "../../../src/catalogue/named-games.js";
import type { Node } from "../../../src/engine/node.js";
import type { Story } from "../../../src/games/twine/harlowe/story.js";
import { findCorpus } from "../../support/needs.js";
import { StoryReader, storyOf, wordsOf } from "../../support/story.js";

interface Step {
  passage: string;
  text?: string;
  links?: string[];
  broken?: string[];
  error?: boolean;
  dialog?: string;
  type?: string;
  click?: number;
  confirm?: boolean;
}

/** What we show in place of the recording, at one step of a probe. The manual gives the reasons. */
const DIFFERENCES: Record<string, [step: number, ours: Partial<Step>]> = {
  "op-plus-equals": [0, { text: "3", error: false }],
  "dialog-prompt-answer-is-markup": [1, { text: "hello ''Bo'' (print: 1 + 1)" }],
};

const squeezed = (text = "") => text.replace(/\s+/g, "");
const childrenOf = (node: Node | undefined) =>
  typeof node === "object" && "children" in node ? node.children : [];

function expectStep(reader: StoryReader, step: Step): void {
  expect(reader.passage).toBe(step.passage);
  if (step.dialog !== undefined) {
    const [message] = childrenOf(reader.scene.body.at(-1));
    expect(squeezed(wordsOf(childrenOf(message)))).toBe(squeezed(step.dialog));
    return;
  }
  const labels = reader.nodes
    .filter(({ kind }) => kind === "move")
    .map(childrenOf)
    .map(wordsOf);
  expect(squeezed(reader.text)).toBe(squeezed(step.text));
  expect(labels).toEqual(step.links);
  expect(reader.wordsThatLook("broken")).toEqual(step.broken ?? []);
  expect(reader.errors.length > 0, reader.errors.join(" ")).toBe(step.error ?? false);
}

function walk(story: Story, steps: readonly Step[]): void {
  const reader = new StoryReader(story);
  for (const [index, step] of steps.entries()) {
    expectStep(reader, step);
    if (index === steps.length - 1) return;
    const button = step.confirm ? 0 : reader.links.length - 1;
    reader.click(step.click ?? button, step.type === undefined ? {} : { answer: step.type });
  }
}

const corpus = findCorpus("twine");
const read = (...path: string[]) => JSON.parse(readFileSync(join(corpus ?? "", ...path), "utf8"));

describe.skipIf(!corpus)("the probes recorded from Harlowe", () => {
  const probes: { name: string; twee: string; steps: Step[] }[] = corpus ? read("probes.json") : [];

  it.each(probes)("$name", ({ name, twee, steps }) => {
    const [at, ours] = DIFFERENCES[name] ?? [];
    walk(
      storyOf(twee),
      steps.map((step, index) => (index === at ? { ...step, ...ours } : step)),
    );
  });
});

describe.skipIf(!corpus)("the walks recorded through public stories", () => {
  const files = corpus ? readdirSync(join(corpus, "stories")) : [];

  it.each(files.filter((file) => !/\.(json|tsv)$/.test(file)))("%s", async (file) => {
    const { value } = await readNamedGames([join(corpus ?? "", "stories", file)]).next();
    const walks: Step[][] = read("stories", `${file.replace(/\.\w+$/, "")}.walks.json`);
    expect(value.game?.title).toBeTruthy();
    for (const steps of walks) walk(value.game, steps);
  });
});
