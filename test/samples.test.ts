import { describe, expect, it } from "vitest";
import { check, loadGames } from "../src/index.js";
import { packagePath } from "../src/runtime/package-path.js";
import { sceneAfter, shortestWay } from "./support/routes.js";
import { moves, SAMPLE_WINS } from "./support/samples.js";

const { games, problems } = await loadGames(packagePath("data/samples"));

function sample(id: string) {
  const game = games.find((each) => each.id === id);
  if (!game) throw new Error(`There is no sample "${id}".`);
  return game;
}

describe("the samples", () => {
  it("load without an error or a warning", () => {
    expect(problems).toEqual([]);
  });

  it.each(Object.entries(SAMPLE_WINS))("include %s, which is won by its route", (id, route) => {
    expect(sceneAfter(sample(id), route).ending).toBe("win");
  });
});

describe("The Goat Has Seniority", () => {
  it("has a route to every one of its endings", async () => {
    const book = sample("the-goat-has-seniority");
    expect((await check(book)).findings.map(({ code }) => code)).not.toContain("unreachable");
    const pages = [...(book.proof?.().outline?.places() ?? [])];
    const endings = pages.flatMap(({ id, ending }) => (ending ? [[id, ending]] : []));
    expect(endings).toHaveLength(book.guide?.endingCount ?? 0);
    expect(Object.fromEntries(endings)).toEqual({
      "Nothing Left Behind": "win",
      Satisfactory: "win",
      "Dismissed with Thanks": "win",
      "Half a Valley": "win",
      "The Wrong Date": "lose",
      "Winnow Water": "lose",
      "Lost in Transit": "lose",
      "Delivered by Goat": "lose",
      "Found by a Dog": "lose",
    });
  });
});

describe("The Dragon Is Overdue", () => {
  it("is sound, and rewards good choices without making a win certain", async () => {
    const { verdict, findings, states, odds } = await check(sample("the-dragon-is-overdue"));
    expect(verdict).toBe("sound");
    expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    // Every server checks it at start.
    expect(states).toBeLessThan(30_000);
    expect(odds?.exact).toBe(true);
    expect(odds?.best).toBeGreaterThan(0.75);
    expect(odds?.best).toBeLessThan(0.9);
    expect(odds?.random).toBeGreaterThan(0.15);
    expect(odds?.random).toBeLessThan(0.45);
  });
});

describe("Locked in the Museum", () => {
  const toPolarGallery = [...moves("north"), { answer: "photosynthesis" }, ...moves("north east")];

  it("has no way out that skips a question", async () => {
    const shortest = await shortestWay(sample("locked-in-the-museum"));
    expect(shortest.filter((step) => "answer" in step)).toHaveLength(7);
  });

  it.each([
    ["penguin", "east", "The Weather Room"],
    ["walrus", "south", "The Great Hall"],
  ])("takes a seeker who follows the %s %s to %s", (_animal, move, title) => {
    const scene = sceneAfter(sample("locked-in-the-museum"), [...toPolarGallery, { move }]);
    expect(scene.title).toBe(title);
  });
});
