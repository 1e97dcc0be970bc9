import { describe, expect, it } from "vitest";
import { Quoridor } from "../../src/index.js";
import { filesIn } from "../support/files.js";
import { createMatchAs, matchStatusOn, startMatchSite, takeSeat } from "../support/matches.js";

/** White walks up the board while Black steps aside and back. White is one move from winning. */
const NEARLY_WON = "1. e2 d9 2. e3 c9 3. e4 d9 4. e5 c9 5. e6 d9 6. e7 c9 7. e8 b9";

const talliesIn = (data: string) =>
  JSON.parse(filesIn(data)["seekers/ada.json"] ?? "").matches.tallies;

describe("a match of Quoridor", () => {
  it("starts from pasted moves, and can then be stepped through and downloaded", async () => {
    const { seeker, data } = await startMatchSite();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await createMatchAs(ada, "quoridor", { moves: NEARLY_WON });
    expect(ada.page.buttons()).toEqual([]);
    await takeSeat(sam, path);
    await ada.open(path);
    expect((await ada.answer(" E9 ")).ending).toBe("win");
    expect(talliesIn(data)).toEqual([{ game: "quoridor", finished: 1, won: 1 }]);

    const earlier = await sam.open(`${path}?after=2`);
    expect([earlier.text.includes("Move 2 of 15"), earlier.buttons()]).toEqual([true, []]);
    const { html, response } = await sam.send(`${path}/moves.txt`);
    expect(response.headers.get("content-disposition")).toMatch(/^attachment/);
    expect(Quoridor.fromMoves(html).legalMoves()).toEqual([]);
  });

  it("returns a bad paste with its illegal move named, and credits nobody for a won one", async () => {
    const { seeker, data } = await startMatchSite();
    const ada = await seeker("Ada");
    await createMatchAs(ada, "quoridor", { moves: "e2 e8 e5" });
    expect([ada.page.status, ada.page.first("textarea")?.text]).toEqual([422, "e2 e8 e5"]);
    expect(ada.page.first("p", { class: "fault" })?.text).toContain("e5");

    await createMatchAs(ada, "quoridor", { rival: "easy", moves: `${NEARLY_WON} 8. e9` });
    expect([matchStatusOn(ada.page), talliesIn(data)]).toEqual(["White won this game.", []]);
  });

  it("refuses a move out of turn, and returns an illegal typed move in its field", async () => {
    const { seeker } = await startMatchSite();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await createMatchAs(ada, "quoridor");
    const { token } = await takeSeat(sam, path);
    const early = await sam.open(path, { token, turn: "0", move: "e8" });
    expect([early.first("p", { class: "news callout" })?.text, matchStatusOn(early)]).toEqual([
      expect.stringMatching(/turn/),
      "Ada to move.",
    ]);
    await ada.open(path);
    const page = await ada.answer("e5");
    expect([page.status, page.first("input", { name: "answer" })?.attribute("value")]).toEqual([
      422,
      "e5",
    ]);
  });

  it("against the computer gets a reply from a worker thread", async () => {
    const { seeker, data } = await startMatchSite();
    const ada = await seeker("Ada");
    const path = await createMatchAs(ada, "quoridor", { rival: "easy" });
    await ada.walk("e2");
    expect(matchStatusOn(await ada.open(`${path}/wait`))).toBe("Your turn.");
    expect(JSON.parse(filesIn(data)[`${path.slice(1)}.json`] ?? "").progress.moves).toHaveLength(2);
  });
});
