import { describe, expect, it } from "vitest";
import { startMatchSite } from "../support/matches.js";
import { CHROMIUM, endingOf, joinAndOpen, PHONE, press, useChromium } from "./chromium.js";
import { activate, browse, follow, joinAs, LYNX } from "./lynx.js";

describe.skipIf(!CHROMIUM)("in Chromium with JavaScript off", () => {
  const openTab = useChromium();

  it("two seekers finish a match of Rock, Paper, Scissors, Lizard, Spock", async () => {
    const { address } = await startMatchSite();
    const [ada, sam] = [await openTab(), await openTab({ viewport: PHONE })];
    await joinAndOpen(ada, address, "Rock, Paper");
    await ada.getByRole("button", { name: "Start the match" }).click();

    await sam.goto(await ada.locator("#invitation").innerText());
    await sam.getByRole("link", { name: "take the seat" }).click();
    await sam.getByLabel("Seeker name").fill("Sam");
    await sam.getByRole("button", { name: "Join" }).click();
    await sam.getByRole("link", { name: "Go on to the match" }).click();
    await press(sam, "command", "join");
    await ada.getByRole("link", { name: "Wait for a rival" }).click();

    for (const [hers, his] of [
      ["rock", "rock"],
      ["spock", "rock"],
      ["paper", "lizard"],
      ["lizard", "spock"],
    ] as const) {
      await press(ada, "move", hers);
      await Promise.all([
        ada.getByRole("link", { name: "Wait for their move" }).click(),
        press(sam, "move", his),
      ]);
    }
    await ada.getByText("You won!").waitFor();
    expect([await endingOf(ada), await endingOf(sam)]).toEqual(["win", "lose"]);
  });
});

describe.skipIf(!LYNX)("in lynx", () => {
  it("a round is played against the computer", async () => {
    const { address } = await startMatchSite();
    const toHall = [joinAs("Ada"), follow("Rock, Paper")];
    const pickComputer = [["Down Arrow", "Down Arrow", "Down Arrow"], activate()];
    const page = await browse(
      address,
      ...toHall,
      ...pickComputer,
      follow("Start the match"),
      follow("lizard"),
    );
    expect(page).toMatch(/Round 2, best of 3.*last threw Lizard/);
  });
});
