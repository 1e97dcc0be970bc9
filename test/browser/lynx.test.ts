import { describe, expect, it } from "vitest";
import { startLesson } from "../classroom/assignments/lesson.js";
import { CAVERN_WIN } from "../support/cavern.js";
import { startSite } from "../support/site.js";
import { activate, browse, fillIn, follow, joinAs, LYNX } from "./lynx.js";

async function exploreCavern(moves: string): Promise<string> {
  const { address } = await startSite();
  const join = [joinAs("Ada"), follow("The OOP Cavern")];
  return browse(address, ...join, ...moves.split(" ").map(follow));
}

describe.skipIf(!LYNX)("in lynx", () => {
  it("wins the cavern, from joining on", async () => {
    const page = await exploreCavern(CAVERN_WIN);
    expect(page).toContain("You have won!");
    expect(page).toContain("8 of 8 principles");
  });

  it("enters an assignment by its link, and is told the time left", async () => {
    const { address, code, marks } = await startLesson({ minutes: "30" });
    const enter = [fillIn("Ada"), activate()];
    const page = await browse(`${address}/go/${code}`, ...enter, follow("east"));
    expect(page).toMatch(/\d+:\d\d left.*What is 1 \+ 1\?/);
    expect((await marks()).Ada).toMatchObject({ Score: "0", Attempts: "1" });
  });

  it("tells the room, the walls and the map in words, with nothing stray from the drawings", async () => {
    const page = await exploreCavern("south");
    expect(page).toContain("You go south. The Tool Store A pick");
    expect(page).toContain("North Wall to the east. Wall to the south. (west) West Quests");
    expect(page).toContain("Map * You are in B2. * Untried from here: west. * The start is B1.");
  });
});
