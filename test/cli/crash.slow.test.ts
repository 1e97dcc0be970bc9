import { expect, it } from "vitest";
import { Client } from "../support/client.js";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";

const GAME = "/play/light-switch";
const SEEKERS = 50;

/** Each round ends in a kill -9 after this many moves, while every seeker is still playing. */
const MOVES_BEFORE_EACH_KILL = [60, 137, 11, 203, 89];

it("the server loses no acknowledged move of 50 seekers through repeated kill -9", {
  timeout: 180_000,
}, async () => {
  const data = scratchFolder();
  let server = await serve(data);
  const seekers = Array.from({ length: SEEKERS }, () => ({
    client: new Client(server.address),
    turn: 0,
  }));
  await Promise.all(seekers.map(({ client }, index) => client.join(`Seeker ${index}`)));

  for (const quota of MOVES_BEFORE_EACH_KILL) {
    let acknowledged = 0;
    const playUntilKilled = async (seeker: (typeof seekers)[number]) => {
      for (let move = 0; move <= quota; move++) {
        const page = await seeker.client.open(GAME);
        const { action, fields } = page.form("move", page.buttons()[0] ?? "");
        const { response } = await seeker.client.send(action, fields);
        expect([response.status, response.headers.get("location")]).toEqual([303, GAME]);
        seeker.turn += 1;
        if (++acknowledged === quota) server.child.kill("SIGKILL");
      }
    };
    const ends = await Promise.allSettled(seekers.map(playUntilKilled));
    // Only a lost connection, which `fetch` reports as a TypeError, may have stopped a seeker.
    for (const end of ends) expect(end).toMatchObject({ reason: expect.any(TypeError) });
    await server.finished;

    server = await serve(data);
    for (const seeker of seekers) {
      seeker.client.address = server.address;
      const page = await seeker.client.open(GAME);
      // The one move that was saved and not yet acknowledged may be there too.
      expect([seeker.turn, seeker.turn + 1]).toContain(Number(page.turn));
      seeker.turn = Number(page.turn);
      expect(page.state).toBe(seeker.turn % 2 === 1 ? "on" : "off");
    }
  }
});
