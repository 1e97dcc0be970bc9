import { once } from "node:events";
import { request } from "node:http";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { startServer } from "../../src/cli/server.js";
import { Client } from "../support/client.js";
import { ready, serve, start } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { gamesAt } from "./commands.js";

describe("statemaze serve", () => {
  it("is the default command, listens on loopback and saves in ./data", async () => {
    const cwd = scratchFolder();
    const server = await ready(start([], { cwd, env: { PORT: "0" } }));
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(await gamesAt(server.address)).toEqual(
      expect.arrayContaining(["oop-cavern", "light-switch"]),
    );
    expect(filesIn(cwd)).toHaveProperty(["data/seekers/ada.json"]);
  });

  it("closes its port if the start fails after that was opened", async () => {
    let address = "";
    const starting = startServer({
      games: ["light-switch"],
      data: scratchFolder(),
      host: "127.0.0.1",
      port: 0,
      trustProxy: 0,
      log: pino({ enabled: false }),
      onListening(listener) {
        address = listener.address;
        throw new Error("Too late");
      },
    });
    await expect(starting).rejects.toThrow("Too late");
    await expect(fetch(address)).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
  });

  it("finishes a move that is under way when it is told to stop", async () => {
    const data = scratchFolder();
    const server = await serve(data);
    const ada = new Client(server.address);
    await ada.join("Ada");
    const { action, fields } = (await ada.open("/play/light-switch")).form("move", "switch-on");
    const headers = {
      cookie: [...ada.cookies].map((pair) => pair.join("=")).join("; "),
      "content-type": "application/x-www-form-urlencoded",
      expect: "100-continue",
    };
    const move = request(server.address + action, { method: "POST", headers });
    await once(move, "continue");

    const stopped = server.stop("SIGINT");
    await vi.waitFor(() => expect(server.output.stderr).toContain("Finishing"), 10_000);
    const [response] = await once(move.end(String(new URLSearchParams(fields))), "response");
    expect([response.statusCode, (await stopped).code]).toEqual([303, 0]);
    expect(filesIn(data)["seekers/ada.json"]).toContain('"play": "on"');
  });
});
