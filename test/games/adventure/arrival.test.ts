import { describe, expect, it } from "vitest";
import type { ExploredMapModel } from "../../../src/games/maze/map.js";
import type { Context } from "../../../src/index.js";
import { gameOf } from "../../support/games.js";
import { answer, movesOf, newsOf, play, textOf } from "../../support/player.js";

const itemsOf = (context: Context) => context.scene().items;

describe("arriving at a page", () => {
  const game = gameOf(`# Well
hidden: thirsty

## Yard
requires: nothing that anyone has
adds: bucket, thirsty
adds once: coin

{if first visit} All is new.

{if not first visit, coin or wish} You know this place.

- [Draw water](#well)

## Well
adds: wish, splash
removes: coin, bucket, splash

- [Back](#yard)
`);

  it("skips the entry test at the start, and hides hidden items", async () => {
    const context = await play(game);
    expect([itemsOf(context), newsOf(context)]).toEqual([
      ["bucket", "coin"],
      "You now have: bucket, coin.",
    ]);
    expect(textOf(context)).toBe("All is new.");
  });

  it("adds and then removes", async () => {
    const context = await play(game, "draw-water");
    expect([itemsOf(context), newsOf(context)]).toEqual([
      ["wish"],
      "You now have: wish. You no longer have: coin, bucket.",
    ]);
  });

  it("gives what is added once only the first time", async () => {
    const open = gameOf(
      "## Yard\nadds: bucket\nadds once: coin\n\n{if not first visit} Again.\n\n- [On](#well)\n## Well\nremoves: coin, bucket\n- [Back](#yard)",
    );
    const context = await play(open, "on back");
    expect([itemsOf(context), textOf(context)]).toEqual([["bucket"], "Again."]);
  });
});

describe("arriving in a cell", () => {
  const maze = gameOf(`# Vault
hidden: cursed

~~~maze
+--+--+--+--+
|T  S     G |
+--+  +--+--+
|  |  |  |  |
+--+--+--+--+
~~~

## A1
adds: soot
question: Sure?
answer: yes
reward: key
lesson: Never be sure.

Down you go.

## B1
adds: map

## B2
excluded by: soot, cursed

## C1
requires: key, map
`);

  it("is refused at a locked door, which says what it needs", async () => {
    const context = await play(maze);
    const lock = "The door to the east is locked. It needs: key.";
    expect([movesOf(context), textOf(context)]).toEqual([
      ["south", "west"],
      expect.stringContaining(lock),
    ]);
    expect(await context.move({ id: "east" }, 0)).toEqual({ status: "refused", refusal: lock });
  });

  it("asks a trap's question first, and gives no sign of the trap", async () => {
    const context = await play(maze, "west");
    const map = context.standing().map?.model as ExploredMapModel;
    expect([context.state.id, movesOf(context), context.standing().notebook.lessons]).toEqual([
      "A1",
      [],
      [],
    ]);
    expect(map.cells.find(({ id }) => id === "A1")).toMatchObject({ kind: "room", lesson: false });
  });

  it("sends a trapped seeker to the start, with their items, reward and lesson", async () => {
    const context = await play(maze, "west");
    await answer(context, "Yes!");
    expect(newsOf(context)).toBe(
      "That is right. You now have: key. A trap! Down you go. You are back at the start.",
    );
    expect([context.state.id, itemsOf(context), movesOf(context)]).toEqual([
      "B1",
      ["map", "soot", "key"],
      ["east", "west"],
    ]);
    expect(textOf(context)).toContain("It stays shut while you have: soot.");
    expect(context.standing().notebook.lessons).toHaveLength(1);
  });
});
