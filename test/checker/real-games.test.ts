import { describe, expect, it } from "vitest";
import { BUILT_IN_GAMES } from "../../src/catalogue/registry.js";
import { check, loadGames } from "../../src/index.js";
import { packagePath } from "../../src/runtime/package-path.js";
import { shortestWay, winsWithSomeSeed } from "../support/routes.js";

const samples = await loadGames(packagePath("data/samples"));

describe("the games that we ship", () => {
  const games = [...BUILT_IN_GAMES, ...samples.games].filter(({ id }) => id !== "light-switch");

  it.each(games)("$id is sound, has no warning and can be won", async (game) => {
    const { verdict, findings } = await check(game);
    expect(verdict).toBe("sound");
    expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect(winsWithSomeSeed(game, await shortestWay(game))).toBe(true);
  });
});
