import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, it, vi } from "vitest";
import { BackgroundChecks } from "../../src/catalogue/background-checks.js";
import { fixedRegistry } from "../../src/catalogue/registry.js";
import { lightSwitch } from "../../src/games/light-switch/light-switch.js";
import type { IGame } from "../../src/index.js";
import { hubWithThief } from "../bench/key-hub.js";
import { times } from "../checker/checked.js";
import { Client } from "../support/client.js";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";

const tale = (link: string) =>
  `# Tale\n\n## Hall\n- [Leave](#street)\n- [Wait](#${link})\n\n## Street\nending: win\n`;

function checking(games: IGame[], signal?: AbortSignal) {
  const log: object[] = [];
  const logger = pino({}, { write: (line) => log.push(JSON.parse(line)) });
  return { log, checks: new BackgroundChecks(fixedRegistry(games), logger, signal) };
}

describe("the server's checks", () => {
  it("take each version of a game once", async () => {
    const game = gameOf(tale("hall"));
    const { checks, log } = checking([game]);
    checks.checkNewGames();
    checks.checkNewGames();
    await checks.reportOn(game);
    expect(log).toMatchObject([{ msg: "Checked", game: "test", verdict: "sound" }]);
  });

  it("skip a version that has been replaced", async () => {
    const { checks, log } = checking([gameOf(tale("hall"))]);
    expect([await checks.reportOn(gameOf(tale("hal"))), log]).toEqual([undefined, []]);
  });

  it("stop at 50,000 states", async () => {
    const game = gameOf(hubWithThief(13));
    const report = await checking([game]).checks.reportOn(game);
    expect(report).toMatchObject({ verdict: "unproven", states: 50_000 });
  });

  it("log no more than twenty findings of a game", async () => {
    const game = gameOf(
      `# Islands\n- [Sail](#island-1)\n${times(30, (n) => `## Island ${n}\nSand.\n`)}`,
    );
    const { checks, log } = checking([game]);
    await checks.reportOn(game);
    expect(log).toMatchObject([...Array(20).fill({ code: "unreachable" }), { msg: "Checked" }]);
  });

  it("do not warn that a game made in code is endless", async () => {
    const { checks, log } = checking([lightSwitch]);
    await checks.reportOn(lightSwitch);
    expect(log).toMatchObject([{ msg: "Checked" }]);
  });

  it("log a game that throws, and go on to the next", async () => {
    const start = () => {
      throw new Error("Broken.");
    };
    const { checks, log } = checking([{ ...lightSwitch, id: "broken", start }, lightSwitch]);
    checks.checkNewGames();
    await checks.reportOn(lightSwitch);
    expect(log).toMatchObject([
      { msg: "The check failed", game: "broken", err: { message: "Broken." } },
      { msg: "Checked", game: "light-switch" },
    ]);
  });

  it("end in silence when the server stops", async () => {
    const { checks, log } = checking([lightSwitch], AbortSignal.abort());
    expect([await checks.reportOn(lightSwitch), log]).toEqual([undefined, []]);
  });
});

describe("a running server", () => {
  it("logs findings on loading and after an edit, and serves a flawed game", async () => {
    const data = scratchFolder();
    const file = join(data, "tale.md");
    writeFileSync(file, tale("hal"));
    const { address, output } = await serve(data, file);
    const untilLogged = (entry: object) =>
      vi.waitFor(() => {
        const lines = output.stderr.split("\n").slice(0, -1);
        expect(lines.map((line) => JSON.parse(line))).toContainEqual(
          expect.objectContaining(entry),
        );
      }, 20_000);
    const atLine = (line: number) => expect.stringContaining(`${file}:${line}: `);

    await untilLogged({ level: "error", game: "tale", code: "broken-link", msg: atLine(5) });
    const ada = new Client(address);
    await ada.join("Ada");
    expect((await ada.open("/play/tale")).status).toBe(200);

    writeFileSync(file, `${tale("hall")}\n## Attic\nending: lose\n`);
    await untilLogged({ level: "warn", code: "unreachable", msg: atLine(10) });
    await untilLogged({ msg: "Checked", verdict: "sound" });
  });
});
