import { describe, expect, it } from "vitest";
import { quiz } from "../browser/example-games.js";
import { CAVERN_TRAP } from "../support/cavern.js";
import { createMatchAs, startMatchSite, takeSeat } from "../support/matches.js";
import { startSite } from "../support/site.js";

/** Sends a form twice at once, and gives the pages that the two copies lead to. */
async function tapTwice(client, { action, fields }) {
  const answers = await Promise.all([client.send(action, fields), client.send(action, fields)]);
  const [first, second] = answers.map(({ response }) => response.headers.get("location"));
  expect(second).toBe(first);
  const page = await client.open(second);
  expect(page.text).not.toContain("out of date");
  return page;
}

describe("a double tap shows the result of", () => {
  it("a move into a trap, which is sprung once", async () => {
    const ada = await (await startSite()).playing("oop-cavern");
    const moves = CAVERN_TRAP.split(" ");
    for (const move of moves.slice(0, -1)) await ada.walk(move);
    const page = await tapTwice(ada, ada.page.form("move", moves.at(-1)));
    expect(page.text).toContain("A trap!");
    expect(page.turn).toBe(String(moves.length));
  });

  it("an answer, a hint and an undo", async () => {
    const ada = await (await startSite([quiz])).playing("quiz");
    const { action, fields } = (await ada.walk("enter")).formWith("input", { name: "answer" });
    const wrong = await tapTwice(ada, { action, fields: { ...fields, answer: "11" } });
    expect(wrong.first("p", { id: "fault-answer" }).text).toBe("“11” is not the answer.");
    expect((await tapTwice(ada, wrong.form("command", "hint"))).text).toContain("Hint 1:");
    expect((await tapTwice(ada, ada.page.form("command", "undo"))).text).toContain(
      "You step back.",
    );
  });

  it.each(["/play/oop-cavern", "/quests"])("accepting a quest at %s", async (path) => {
    const ada = await (await startSite()).playing("oop-cavern");
    const page = await tapTwice(ada, (await ada.open(path)).form("accept", "solid-ground"));
    expect(page.text).toContain("Quest accepted: Solid Ground.");
  });

  it.each([
    ["rpsls", "rock", "You threw Rock."],
    ["quoridor", "e2", "White moved to e2"],
  ])("a move in %s, and a resignation", async (game, move, result) => {
    const { seeker } = await startMatchSite();
    const ada = await seeker("Ada");
    const path = await createMatchAs(ada, game);
    await takeSeat(await seeker("Sam"), path);
    expect((await tapTwice(ada, (await ada.open(path)).form("move", move))).text).toContain(result);
    await ada.press("command", "resign");
    expect((await tapTwice(ada, ada.page.form("command", "resign"))).text).toContain(
      "You resigned.",
    );
  });
});

it("another move from the same old page is still out of date", async () => {
  const ada = await (await startSite()).playing("oop-cavern");
  const { action, fields } = ada.page.form("move", "south");
  await ada.open(action, fields);
  expect((await ada.open(action, { ...fields, move: "north" })).text).toContain("no move was made");
});
