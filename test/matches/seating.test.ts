import { writeFileSync } from "node:fs";
import { pino } from "pino";
import { describe, expect, it } from "vitest";
import { seekers } from "../../src/accounts/seeker.js";
import { catchUpOnMatches } from "../../src/matches/history.js";
import { MatchContext } from "../../src/matches/match-context.js";
import { MATCH_GAMES } from "../../src/matches/match-games.js";
import { joinMatch } from "../../src/matches/seating.js";
import { QuestSet } from "../../src/quests/quest-set.js";
import { filesIn } from "../support/files.js";
import { createMatchAs, matchStatusOn, startMatchSite, takeSeat } from "../support/matches.js";

describe("a repeated request to join", () => {
  it("credits no second win, even if it is delayed until the match is over", async () => {
    const { seeker, store } = await startMatchSite();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    const path = await createMatchAs(ada, "rpsls");
    const record = async () => (await seekers.read(store, "sam")) ?? expect.unreachable();
    const delayed = new MatchContext(
      store,
      { matchGames: MATCH_GAMES, courses: new QuestSet([]) },
      pino({ enabled: false }),
    );
    const seen = (await delayed.read(path.replace("/matches/", ""))) ?? expect.unreachable();

    await takeSeat(sam, path);
    await ada.open(path, { token: ada.page.token, command: "resign", confirm: "yes" });
    await joinMatch(delayed, await record(), seen.match);
    const { matches } = await catchUpOnMatches(store, delayed.courses, await record());
    expect(matches).toMatchObject({ open: [], tallies: [{ finished: 1, won: 1 }] });
  });
});

describe("a damaged lobby record", () => {
  it("is not overwritten, and keeps nobody from making a match or taking a seat", async () => {
    const { seeker, store, data } = await startMatchSite();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    writeFileSync(store.locate("site", "lobby"), "{");
    const path = await createMatchAs(ada, "rpsls");
    expect(matchStatusOn(ada.page)).toBe("Waiting for a second player.");
    expect(matchStatusOn(await takeSeat(sam, path))).toBe("Your turn.");
    expect((await sam.open("/play/rpsls")).html).toContain(path);
    expect(filesIn(data)["site/lobby.json"]).toBe("{");
  });
});
