import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { createMatchAs, joinedClient, matchStatusOn } from "../support/matches.js";

describe("a match of Quoridor", () => {
  it("against the computer gets one reply, though the server is killed while it thinks", async () => {
    const data = scratchFolder();
    const first = await serve(data, "quoridor");
    const ada = await joinedClient(first.address, "Ada");
    const path = await createMatchAs(ada, "quoridor", { rival: "hard" });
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
    expect(pages.map(matchStatusOn)).toEqual(Array(3).fill("Your turn."));
    expect((await second.stop()).code).toBe(0);
    expect(JSON.parse(readFileSync(file, "utf8")).progress.moves).toHaveLength(2);
  });
});
