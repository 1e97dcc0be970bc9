import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Quoridor } from "../../src/index.js";
import { serve } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { challenge, joined, startArena, statusOn, takeSeat } from "../support/matches.js";

/** White walks up the board while Black steps aside and back. White is one move from winning. */
const NEARLY_WON = "1. e2 d9 2. e3 c9 3. e4 d9 4. e5 c9 5. e6 d9 6. e7 c9 7. e8 b9";

const talliesIn = (data: string) =>
  JSON.parse(filesIn(data)["seekers/ada.json"] ?? "").matches.tallies;

describe("a match of Quoridor", () => {
  it("starts from pasted moves, and can then be stepped through and downloaded", async () => {
    const { seeker, data } = await startArena();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await challenge(ada, "quoridor", { moves: NEARLY_WON });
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

  it("sends back a paste with its first illegal move named, and credits none that is already won", async () => {
    const { seeker, data } = await startArena();
    const ada = await seeker("Ada");
    await challenge(ada, "quoridor", { moves: "e2 e8 e5" });
    expect([ada.page.status, ada.page.first("textarea")?.text]).toEqual([422, "e2 e8 e5"]);
    expect(ada.page.first("p", { class: "fault" })?.text).toContain("e5");

    await challenge(ada, "quoridor", { rival: "easy", moves: `${NEARLY_WON} 8. e9` });
    expect([statusOn(ada.page), talliesIn(data)]).toEqual(["White won this game.", []]);
  });

  it("refuses a move out of turn, and sends back a typed one with the reason", async () => {
    const { seeker } = await startArena();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await challenge(ada, "quoridor");
    const { token } = await takeSeat(sam, path);
    const early = await sam.open(path, { token, turn: "0", move: "e8" });
    expect([early.first("p", { class: "news callout" })?.text, statusOn(early)]).toEqual([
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

  it("against the computer gets one reply, though the server is killed while it thinks", async () => {
    const data = scratchFolder();
    const first = await serve(data, "quoridor");
    const ada = await joined(first.address, "Ada");
    const path = await challenge(ada, "quoridor", { rival: "hard" });
    const file = join(data, `${path}.json`);
    const { action, fields } = ada.page.form("move", "e2");
    await ada.send(action, fields);
    await first.stop("SIGKILL");

    // However quick the computer was, the record is put back to the moment before its reply.
    const saved = JSON.parse(readFileSync(file, "utf8"));
    expect(saved.progress.moves[0]).toBe("e2");
    writeFileSync(
      file,
      JSON.stringify({ ...saved, turns: [1, 0], progress: { ...saved.progress, moves: ["e2"] } }),
    );

    const second = await serve(data, "quoridor");
    ada.address = second.address;
    const pages = await Promise.all([1, 2, 3].map(() => ada.open(`${path}/wait`)));
    expect(pages.map(statusOn)).toEqual(Array(3).fill("Your turn."));
    expect((await second.stop()).code).toBe(0);
    expect(JSON.parse(readFileSync(file, "utf8")).progress.moves).toHaveLength(2);
  });
});
