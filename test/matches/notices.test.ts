import { describe, expect, it } from "vitest";
import { createMatchAs, matchStatusOn, startMatchSite, takeSeat } from "../support/matches.js";

async function resign(client) {
  await client.press("command", "resign");
  return client.press("command", "resign");
}

/** A match that Ada, who is Black, has resigned against Sam. */
async function finishedMatch() {
  const { seeker } = await startMatchSite();
  const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
  const path = await createMatchAs(ada, "quoridor", { seat: "1", moves: "e2 e8 e3" });
  await takeSeat(sam, path);
  await ada.open(path);
  await resign(ada);
  return { ada, sam, path };
}

describe("a rematch", () => {
  it("is announced on the match, its list and the home page, until it is called off", async () => {
    const { ada, sam, path } = await finishedMatch();
    await ada.press("command", "rematch");
    expect(matchStatusOn(await sam.open(path))).toContain("Ada wants a rematch!");
    expect((await sam.open("/play/quoridor")).text).toContain("Ada wants a rematch!");
    expect((await sam.open("/")).text).toContain("Your turn");

    await resign(ada);
    expect(matchStatusOn(await sam.open(path))).toBe("Ada resigned. You won!");
    expect(sam.page.first("button", { value: "rematch" }).text).toBe("Ask for a rematch");
    expect((await sam.open("/")).text).not.toContain("Your turn");
  });
});

it.each([
  ["quoridor", { moves: "e2 e8" }, "Starts from 2 pasted moves"],
  ["rpsls", { "best-of": "5" }, "Best of 5"],
])("an open match of %s gives its terms before anyone joins", async (game, fields, terms) => {
  const { seeker } = await startMatchSite();
  const path = await createMatchAs(await seeker("Ada"), game, fields);
  const sam = await seeker("Sam");
  for (const page of [path, `/play/${game}`]) expect((await sam.open(page)).text).toContain(terms);
});

describe("Quoridor", () => {
  it("is replayed from the player's own side, with every step in its place", async () => {
    const { ada, path } = await finishedMatch();
    for (const after of [0, 1, 2, 3]) {
      const page = await ada.open(`${path}?after=${after}`);
      expect(page.first("span", { class: "letter spot x1 y1" }).attribute("data-label")).toBe("i");
      expect(page.first("nav", { class: "steps" }).text).toMatch(/First Back Forward Last$/);
    }
  });

  it("takes back the moves of a game that ran to the limit", async () => {
    const ada = await (await startMatchSite()).seeker("Ada");
    await createMatchAs(ada, "quoridor", { moves: "e2 e8 e1 e9 ".repeat(100) });
    expect(matchStatusOn(ada.page)).toBe("White won this game.");
  });

  it("has its rules a link away, and shows when it refreshes by itself", async () => {
    const ada = await (await startMatchSite()).seeker("Ada");
    const path = await createMatchAs(ada, "quoridor");
    expect(ada.page.first("a", { href: `${path}?auto=on` }).text).toBe("Refresh by itself");
    expect((await ada.open(`${path}?auto=on`)).text).toContain("Refreshing by itself");
    const link = ada.page.all("a").find(({ text }) => text === "How to play");
    expect(
      (await ada.open(link.attribute("href"))).first("section", { id: "rules" }).all("li"),
    ).toHaveLength(4);
  });
});
