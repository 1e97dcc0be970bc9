import { createHook } from "node:async_hooks";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { parseSeekerName } from "../../src/accounts/name.js";
import { authenticateSeeker, createSeeker } from "../../src/accounts/sign-in.js";
import { startSite } from "../support/site.js";

/** A site with one seeker of this name in each of several classes. */
async function siteWithNamesakes(count: number, name = "Sam") {
  const site = await startSite();
  const sams = [];
  for (let index = 0; index < count; index++)
    sams.push(
      await createSeeker(site.store, parseSeekerName(name), { id: `c${index}`, name: `${index}` }),
    );
  const guess = async (words: string, device = site.client()) =>
    (await device.resume("Sam", words)).status;
  return { ...site, sams, guess };
}

describe("namesakes at /resume", () => {
  it("are told apart by their words, at the cost of one hash", async () => {
    const { sams, client, store } = await siteWithNamesakes(6, "Zoë");
    let hashes = 0;
    const counter = createHook({ init: (_, type) => (hashes += Number(type === "SCRYPTREQUEST")) });
    counter.enable();
    const device = client();
    await device.resume("zoe", sams[4].words);
    counter.disable();
    expect(hashes).toBe(1);
    await device.open("/play/light-switch");
    await device.walk("switch-on");
    const records = await Promise.all(
      sams.map(({ seeker }) => store.get("seekers", seeker.recordKey)),
    );
    expect(records.map(({ value }) => value.saves.length)).toEqual([0, 0, 0, 0, 1, 0]);
  });

  it("do not slow each other, even all at once after a stranger's guesses", async () => {
    const { sams, guess } = await siteWithNamesakes(7);
    for (let tries = 0; tries < 5; tries++) await guess("not the words");
    vi.setSystemTime(Date.now() + 6000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await Promise.all(sams.map(({ words }) => guess(words)))).toEqual(Array(7).fill(200));
  });

  it("give none of them more guesses at the others", async () => {
    const { sams, guess, client, store } = await siteWithNamesakes(2);
    const [own, other] = sams;
    const device = client();
    for (let tries = 0; tries < 5; tries++) {
      expect(await guess(own.words, tries % 2 ? device : client())).toBe(200);
      await authenticateSeeker(store, own.seeker, own.words);
      expect(await guess("not the words", device)).toBe(422);
    }
    expect(await guess(other.words, device)).toBe(429);
    expect(await guess(own.words, device)).toBe(200);
    expect(await guess(other.words)).toBe(429);
  });

  it("have every guess counted, when many come at once", async () => {
    const { guess } = await siteWithNamesakes(2);
    const statuses = await Promise.all(Array.from({ length: 9 }, () => guess("not the words")));
    expect(statuses.filter((status) => status === 422)).toHaveLength(5);
  });

  it("are not shut out by the damaged record of one", async () => {
    const { sams, guess, data } = await siteWithNamesakes(2);
    writeFileSync(join(data, "seekers", "sam.json"), "{");
    expect(await guess(sams[1].words)).toBe(200);
  });
});
