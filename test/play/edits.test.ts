import { describe, expect, it } from "vitest";
import { gameOf } from "../support/games.js";
import { answer, newsOf, play } from "../support/player.js";
import { scratchStore } from "../support/site.js";

const TALE = `
## Porch
- [Enter](#hall)

## Hall
adds: brass key
question: Password?
answer: fish
hint: It swims.
lesson: Fish swim.

- [Descend](#cellar)

## Cellar
- [Open](#vault)

## Vault
requires: brass key
ending: win
`;

/** Plays to the cellar, and comes back to the game as it has been edited. */
async function inCellarAfter(edit: (text: string) => string) {
  const store = scratchStore();
  const context = await play(gameOf(TALE), "enter", store);
  await context.hint(context.turn);
  await answer(context, "fish");
  await context.move({ id: "descend" }, context.turn);
  return { store, context: await play(gameOf(edit(TALE)), "", store) };
}

describe("a seeker whose game is edited", () => {
  it("keeps their place and items, however those are respelled", async () => {
    const { context } = await inCellarAfter((text) =>
      text.replace("## Cellar", "## CELLAR").replaceAll("brass key", "Brass-Key"),
    );
    expect(context.scene()).toMatchObject({
      title: "CELLAR",
      items: ["Brass-Key"],
      moves: [{ id: "open" }],
    });
  });

  it("follows a rename with their answers, notebook, hints and undo", async () => {
    const { context } = await inCellarAfter((text) =>
      text.replace("## Hall", "## Lobby\nwas: hall").replace("## Cellar", "## Crypt\nwas: Cellar"),
    );
    expect([context.state.id, context.standing().notebook.lessons.length]).toEqual(["Crypt", 1]);
    await context.undo(context.turn);
    expect([context.state.id, context.scene().question]).toEqual(["Lobby", undefined]);
    expect(context.standing().hints.given).toEqual([["It swims."]]);
  });

  it("goes to the latest page that is left, and is told", async () => {
    const { context } = await inCellarAfter((text) => text.replace("## Cellar", "## Attic"));
    expect(context.scene()).toMatchObject({ title: "Hall", items: ["brass key"] });
    expect(newsOf(context)).toContain("is gone");
  });

  it("makes no move with a form from the page that is gone", async () => {
    const { context } = await inCellarAfter((text) =>
      text.replace("## Cellar", "## Attic").replace("[Descend](#cellar)", "[Open](#vault)"),
    );
    expect(await context.move({ id: "open", from: "Cellar" }, context.turn)).toEqual({
      status: "stale",
    });
  });

  it("goes to the start, with their items, when no page that they saw is left", async () => {
    const { context } = await inCellarAfter(() => "## Moon\nadds: dust\n- [Jump](#moon)");
    expect(context.scene()).toMatchObject({ title: "Moon", items: ["brass key", "dust"] });
  });

  it("is where they were if the page comes back before they move", async () => {
    const { store } = await inCellarAfter(() => "## Moon");
    expect((await play(gameOf(TALE), "", store)).state.id).toBe("Cellar");
  });
});
