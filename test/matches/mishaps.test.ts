import { writeFileSync } from "node:fs";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { seekers } from "../../src/accounts/seeker.js";
import { MATCH_GAMES } from "../../src/catalogue/built-in.js";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { catchUpOnMatches } from "../../src/matches/credit.js";
import { MatchContext } from "../../src/matches/match-context.js";
import { joinMatch } from "../../src/matches/seating.js";
import { filesIn } from "../support/files.js";
import { challenge, startArena, statusOn, takeSeat } from "../support/matches.js";

describe("the second click on a seat", () => {
  it("wins nothing more, though it is held up until the match is over", async () => {
    const { seeker, store } = await startArena();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await challenge(ada, "rpsls");
    const record = async () => (await seekers.read(store, "sam")) ?? expect.unreachable();
    const slow = new MatchContext(
      store,
      fixedRegistry([], [], MATCH_GAMES),
      pino({ enabled: false }),
    );
    const seen = (await slow.read(path.replace("/matches/", ""))) ?? expect.unreachable();

    await takeSeat(sam, path);
    await ada.open(path, { token: ada.page.token, command: "resign", confirm: "yes" });
    await joinMatch(slow, await record(), seen);
    const { matches } = await catchUpOnMatches(store, slow.shelf.courses, await record());
    expect(matches).toMatchObject({ open: [], tallies: [{ finished: 1, won: 1 }] });
  });
});

describe("a list of open matches that is damaged", () => {
  it("is left alone, and keeps nobody from making a match or taking a seat", async () => {
    const { seeker, store, data } = await startArena();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    writeFileSync(store.locate("site", "lobby"), "{");
    const path = await challenge(ada, "rpsls");
    expect(statusOn(ada.page)).toBe("Waiting for a second player.");
    expect(statusOn(await takeSeat(sam, path))).toBe("Your turn.");
    expect((await sam.open("/play/rpsls")).html).toContain(path);
    expect(filesIn(data)["site/lobby.json"]).toBe("{");
  });
});
