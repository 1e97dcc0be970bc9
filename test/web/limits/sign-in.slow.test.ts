import { describe, expect, it, vi } from "vitest";
import {
  PASSWORD_RATE,
  SCRIPTED_SIGN_IN_RATE,
  SIGN_IN_RATE,
} from "../../../src/web/http/rate-limits.js";
import { PASSWORD, signedIn } from "../../support/admin.js";
import { Client } from "../../support/client.js";
import { createMatchAs, joinedClient, takeSeat } from "../../support/matches.js";
import {
  atDoor,
  expectTooMany,
  startServer,
  statusesOf,
  stopTheClock,
  submit,
  times,
} from "./crowd.js";

const from = (address: string) => ({ "x-forwarded-for": address });

const guess = (browser: Client, seeker: string, headers?: Record<string, string>) =>
  submit(browser, "/resume", { seeker, secret: "not these words" }, headers);

/** Uses up all that a network may try in haste, with new cookies whenever the old are refused. */
async function floodInHaste(
  address: string,
  headersFor: (index: number) => Record<string, string>,
) {
  const each = 25;
  await times(SCRIPTED_SIGN_IN_RATE.tries / each, async (index) => {
    const browser = await atDoor(address);
    for (let tries = 0; tries < each; tries++) await guess(browser, "Nobody", headersFor(index));
  });
}

describe("a flood of sign-ins", () => {
  it("of joins is refused ahead of those in the queue, and a seeker plays on", async () => {
    stopTheClock();
    const { address } = await startServer();
    const [ada, flooder] = [await joinedClient(address, "Ada"), await atDoor(address)];
    await ada.open("/play/light-switch");

    const order: number[] = [];
    const flood = times(60, async (index) => {
      const page = await submit(flooder, "/join", { seeker: `Bot ${index}` });
      order.push(page.status);
      return page;
    });
    expect((await ada.walk("switch-on switch-off switch-on")).state).toBe("on");
    const pages = await flood;
    expect(statusesOf(pages)).toEqual({ 303: SIGN_IN_RATE.tries, 429: 60 - SIGN_IN_RATE.tries });
    expect(order.at(-1)).toBe(303);
    expectTooMany(await submit(flooder, "/join", { seeker: "Bot" }), "from this browser", 60);

    vi.advanceTimersByTime(60_000);
    expect((await submit(flooder, "/join", { seeker: "Bot" })).status).toBe(303);
  });

  it("of guesses is refused however many names it is spread over", async () => {
    stopTheClock();
    const flooder = await atDoor((await startServer()).address);
    const pages = await times(40, (index) => guess(flooder, `Pupil ${index}`));
    expect(statusesOf(pages)).toEqual({ 422: SIGN_IN_RATE.tries, 429: 40 - SIGN_IN_RATE.tries });
  });

  it("of guesses at the admin's password does not keep the teacher out", async () => {
    stopTheClock();
    const { address } = await startServer();
    const flooder = await atDoor(address);
    const tryOut = (password: string) => submit(flooder, "/admin", { password });
    const pages = await times(PASSWORD_RATE.tries, () => tryOut("open sesame"));
    expect(statusesOf(pages)).toEqual({ 403: 5, 429: PASSWORD_RATE.tries - 5 });

    vi.advanceTimersByTime(5000);
    expectTooMany(await tryOut(PASSWORD), "Too many tries", PASSWORD_RATE.seconds - 5);
    await expect(signedIn(address)).resolves.toBeInstanceOf(Client);
  });

  it("is counted by the network that the trusted proxy reports", async () => {
    stopTheClock();
    const { address } = await startServer({ proxies: 1 });
    await floodInHaste(address, (index) => from(`192.0.2.${index}, 2001:db8:0:${index}::1`));
    const statusFrom = async (ip: string) =>
      (await guess(await atDoor(address), "Nobody", from(ip))).status;
    expect([await statusFrom("2001:db8::9"), await statusFrom("2001:db8:1::9")]).toEqual([
      429, 422,
    ]);
  });
});

it("never refuses a school behind one address, where one pupil floods", {
  timeout: 240_000,
}, async () => {
  stopTheClock();
  const { address } = await startServer();
  const [host, guest] = [await joinedClient(address, "Host"), await joinedClient(address, "Guest")];
  const match = await createMatchAs(host, "rpsls");
  await takeSeat(guest, match);
  const pupils = await times(200, () => atDoor(address));
  const regular = new Client(address);
  const words = await regular.join("Regular");
  vi.advanceTimersByTime(3000);

  // No proxy is trusted, so the flooder gains nothing by claiming other addresses.
  await floodInHaste(address, (index) => from(`192.0.2.${index}`));
  expectTooMany(await guess(await atDoor(address), "Host"), "from this network", 2);
  // A browser that the account knows may be as quick as a script.
  for (const name of regular.cookies.keys())
    if (name.includes("visit")) regular.cookies.delete(name);
  expect((await submit(regular, "/resume", { seeker: "Regular", secret: words })).status).toBe(303);

  const answers = await Promise.all(
    pupils.map(async (pupil, index) => {
      const slips = index % 10 === 0 ? [await guess(pupil, `Pupl ${index}`)] : [];
      return [...slips, await submit(pupil, "/join", { seeker: `Pupil ${index}` })];
    }),
  );
  expect(statusesOf(answers.flat())).toEqual({ 303: 200, 422: 20 });

  const waits = Promise.all(pupils.map((pupil) => pupil.send(`${match}/wait?seen=2`)));
  await guest.walk("rock");
  expect(statusesOf(await waits)).toEqual({ 303: 200 });
});

describe("a double click on Join", () => {
  const wordsAfter = async (browser: Client, address: string, token: string) => {
    const click = new Client(address);
    for (const [name, value] of browser.cookies) click.cookies.set(name, value);
    const page = await click.open("/join", { token, seeker: "Ada" });
    return page.first("*", { id: "secret" })?.text ?? page.status;
  };

  it("gets the same words from two servers", async () => {
    const one = await startServer();
    const two = await startServer({ store: one.store });
    const ada = await atDoor(one.address);
    const [first, second] = await Promise.all(
      [one, two].map(({ address }) => wordsAfter(ada, address, ada.page.token)),
    );
    expect(second).toBe(first);
    expect((await new Client(two.address).resume("Ada", String(first))).status).toBe(200);
  });

  it("does not tell the words to whoever uses the browser later", async () => {
    stopTheClock();
    const { address } = await startServer();
    const ada = await atDoor(address);
    await wordsAfter(ada, address, ada.page.token);
    vi.advanceTimersByTime(61_000);
    expect(await wordsAfter(ada, address, ada.page.token)).toBe(409);
  });
});
