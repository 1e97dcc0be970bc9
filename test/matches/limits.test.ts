import { expect, it, vi } from "vitest";
import { MAX_LONG_POLLS_EACH } from "../../src/web/http/limits.js";
import { NEW_MATCH_RATE } from "../../src/web/http/rate-limits.js";
import { Client } from "../support/client.js";
import { createMatchAs, joinedClient, playMatchMove, takeSeat } from "../support/matches.js";
import {
  atDoor,
  expectTooMany,
  startServer,
  statusesOf,
  stopTheClock,
  submit,
  times,
} from "../web/limits/crowd.js";

it.each<[string, (address: string) => Promise<Client>]>([
  ["a seeker", (address) => joinedClient(address, "Eve")],
  ["a visitor who is not signed in", atDoor],
  ["a client with no cookies", async (address) => new Client(address)],
])(
  "long polls over the limit from %s get 429, while the players play on",
  async (_, makeClient) => {
    const { address } = await startServer();
    const [host, guest] = [
      await joinedClient(address, "Host"),
      await joinedClient(address, "Guest"),
    ];
    const match = await createMatchAs(host, "quoridor");
    await takeSeat(guest, match);

    const client = await makeClient(address);
    const wait = (seen: number) => client.send(`${match}/wait?seen=${seen}`);
    const waits = Array.from({ length: MAX_LONG_POLLS_EACH + 1 }, () => wait(2));
    expectTooMany(await Promise.race(waits), "Too many pages are waiting", 5);

    const turn = guest.send(`${match}/wait`);
    await playMatchMove(host, match, "e2");
    expect((await turn).status).toBe(303);
    expect(statusesOf(await Promise.all(waits))).toEqual({ 303: MAX_LONG_POLLS_EACH, 429: 1 });
    expect(statusesOf(await times(MAX_LONG_POLLS_EACH, () => wait(2)))).toEqual({
      303: MAX_LONG_POLLS_EACH,
    });
  },
);

it("the rate limit on new matches refuses only the seeker who exceeds it", async () => {
  stopTheClock();
  const { address } = await startServer();
  const [eve, ada] = [await joinedClient(address, "Eve"), await joinedClient(address, "Ada")];
  const create = (seeker: Client) => submit(seeker, "/play/quoridor", { rival: "easy" });
  for (let made = 0; made < NEW_MATCH_RATE.tries; made++) {
    const match = (await create(eve)).response.headers.get("location") ?? "";
    await submit(eve, match, { command: "resign", confirm: "yes" });
  }
  expectTooMany(await create(eve), "Too many new matches", NEW_MATCH_RATE.seconds);
  expect((await create(ada)).status).toBe(303);

  vi.advanceTimersByTime(NEW_MATCH_RATE.seconds * 1000);
  expect((await create(eve)).status).toBe(303);
});
