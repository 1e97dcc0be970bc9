import { describe, expect, it, vi } from "vitest";
import { makeCellId } from "../../../src/games/maze/grid.js";
import { Book, Choice, check, Page } from "../../../src/index.js";
import { hubWithThief, keyHub, questionMaze } from "../../bench/key-hub.js";
import { gameOf } from "../../support/games.js";
import { checkMaze, findingWithCode, moveIdsOf, summariseFindings, times } from "../checked.js";
import { checkAndDraw, legendOf } from "../map/maps.js";
import { endsOf, replayWithKey } from "./replay.js";

const SERVER = { limit: 50_000 };
const SMALL = { limit: 500 };

const keysUpTo = (count: number) => times(count, (n) => `${n > 1 ? ", " : ""}key ${n}`);

/** The hall of 60 keys, whose door is at the bottom of a chute that asks for these keys. */
function hallWithChute(asked: string): string {
  const hall = keyHub(60).replace("[Open the door](#door)", "[Slide](#cellar)");
  return `${hall}\n## Cellar\nrequires: ${asked}\n\n- [Wait](#cellar)\n- [Open the door](#door)\n`;
}

const quest = (name: string, lines: string) => `\n## Quest: ${name}\n${lines}\n`;

describe("a hall of 60 keys", () => {
  it("is sound, with a route that is not known to be the shortest", async () => {
    const game = gameOf(keyHub(60));
    const report = await check(game);
    expect(report).toMatchObject({
      verdict: "sound",
      states: 62,
      shortestIsExact: false,
      gaps: [],
    });
    expect(report.shortest).toHaveLength(2 * 60 + 1);
    expect(replayWithKey(game, report).ending).toBe("win");
  });

  it("has a route that fetches only the keys that it needs", async () => {
    const hall = keyHub(60).replace("- [Open", "- {if key 7} [Climb out](#roof)\n$&");
    const report = await check(gameOf(`${hall}\n## Roof\nending: win`));
    expect(moveIdsOf(report.shortest)).toBe("fetch-key-7 go-back climb-out");
  });

  it("is sound with a chute that asks for every key", async () => {
    const report = await check(gameOf(hallWithChute(keysUpTo(60))), SERVER);
    expect(report).toMatchObject({ verdict: "sound", findings: [] });
  });

  it("has a soft-lock if the chute lets a seeker skip one key", async () => {
    const game = gameOf(hallWithChute(keysUpTo(60).replace("key 37, ", "")));
    const { findings } = await check(game, SERVER);
    expect(findings).toMatchObject([{ code: "soft-lock", state: "Cellar" }]);
    expect(findings[0].message).toContain('needs "key 37", which is in "Room of key 37"');
    const [end] = endsOf(game, findings[0].route);
    expect([end.at, end.items.length, end.items.includes("key 37")]).toEqual(["Cellar", 59, false]);
  });

  it("is unwinnable if a key is behind its own door, and says so", async () => {
    const report = await check(gameOf(keyHub(60).replace("adds: key 9\n", "$&requires: key 9\n")));
    expect(summariseFindings(report)).toEqual([
      "soft-lock at Hall",
      "unwinnable at Door",
      "unreachable at Room of key 9",
      "unreachable at Door",
    ]);
    expect(findingWithCode(report, "unwinnable").message).toContain('needs "key 9"');
    expect(report).toMatchObject({ shortest: null, shortestIsExact: true });
  });

  it("is drawn with a route that is not called the shortest", async () => {
    const map = await checkAndDraw(gameOf(keyHub(60)));
    expect(legendOf(map)).toContain("One way through");
    expect(map.first("desc").text).toContain("One way to win takes 121 moves.");
  });
});

describe("a hall of 60 keys with quests", () => {
  const everyKey = times(60, (n) => `objective: have key ${n}\n`);

  it("is won by accepting the quest whose reward opens the door", async () => {
    const hall = keyHub(60).replace(/requires: .*/, "requires: medal");
    const game = gameOf(hall + quest("Collect", `${everyKey}reward: medal`));
    const report = await check(game, SMALL);
    expect(report).toMatchObject({ verdict: "sound", findings: [] });
    expect(moveIdsOf(report.shortest)).toMatch(/go-back accept:collect open-the-door$/);
    expect(replayWithKey(game, report).ending).toBe("win");
  });

  it.each([
    ["that counts nothing", `${everyKey}objective: visit Door`],
    ["that counts visits", "objective: visit Door\nobjective: visit Hall x3"],
  ])("has a quest %s, which is impossible only if it needs both endings", async (_kind, lines) => {
    const hall = `${keyHub(60).replace("- [Open", "- [Give up](#bed)\n$&")}\n## Bed\nending: lose\n`;
    const quests = quest("One", lines) + quest("Both", `${lines}\nobjective: visit Bed`);
    const report = await check(gameOf(hall + quests), SERVER);
    expect([summariseFindings(report), report.gaps]).toEqual([["quest-impossible at Both"], []]);
  });
});

describe("a maze in which each of 100 questions gives a key to the last door", () => {
  it.each([SERVER, {}])("is sound with the options %o", async (options) => {
    const game = gameOf(questionMaze(100));
    const report = await check(game, options);
    expect(report).toMatchObject({ verdict: "sound", states: 502, findings: [] });
    expect(report.answers).toHaveLength(100);
    expect(replayWithKey(game, report).ending).toBe("win");
  });
});

describe("the reduced search", () => {
  it("goes first where keys lie behind other keys, with nothing searched plainly", async () => {
    const rooms = times(40, (n) => `\n## ${makeCellId({ column: n, row: 0 })}\nadds: key ${n}`);
    const halls = times(
      40,
      (n) => `\n## ${makeCellId({ column: n, row: 1 })}\nadds: key ${n + 40}`,
    );
    const cells = `${rooms}${halls}\n## AP2\nrequires: ${keysUpTo(80)}`;
    const onProgress = vi.fn();
    const report = await checkMaze([`#${".".repeat(40)}#`, `S${".".repeat(40)}G`], cells, {
      ...SERVER,
      onProgress,
    });
    expect(report.verdict).toBe("sound");
    expect(onProgress).not.toHaveBeenCalled();
  });

  it("leaves a game to the plain search if that can finish", async () => {
    const report = await check(gameOf(keyHub(6)), { limit: 257 });
    expect(report).toMatchObject({ verdict: "sound", states: 257, shortestIsExact: true });
  });

  it("keeps the shortest win, if the plain search found it before its limit", async () => {
    const hall = keyHub(6).replace("- [Open", "- [Climb out](#roof)\n$&");
    const report = await check(gameOf(`${hall}\n## Roof\nending: win`), { limit: 100 });
    expect(report).toMatchObject({ verdict: "sound", shortestIsExact: true });
    expect(moveIdsOf(report.shortest)).toBe("climb-out");
  });

  it("does not take items that can be lost for keys", async () => {
    expect(await check(gameOf(hubWithThief(20)), SMALL)).toMatchObject({ verdict: "unproven" });
  });

  it("is unproven where each of 30 forks gives one of two keys", async () => {
    const fork = (n: number) =>
      `\n## Fork ${n}\n- [Left](#left-${n})\n- [Right](#right-${n})\n${["left", "right"]
        .map((side) => `## ${side} ${n}\nadds: ${side} ${n}\n\n- [On](#fork-${n + 1})\n`)
        .join("")}`;
    const lock = times(30, (n) => `${n > 1 ? ", " : ""}left ${n} or right ${n}`);
    const end = `## Fork 31\n- {if ${lock}} [Leave](#out)\n## Out\nending: win`;
    const report = await check(gameOf(`# Forks${times(30, fork)}${end}`), SMALL);
    expect(report).toMatchObject({ verdict: "unproven", findings: [] });
  });

  class Strict extends Page {
    override admits(progress) {
      return super.admits(progress);
    }
  }

  class WithCounters extends Book {
    override readonly hasCounters = true;
  }

  it.each([
    ["a book in code", Book, Page, "sound"],
    ["a book that overrides a rule", Book, Strict, "unproven"],
    ["a book with counters", WithCounters, Page, "unproven"],
  ])(
    "applies only where it is exact: %s with 20 keys",
    async (_name, BookKind, PageKind, verdict) => {
      const book = new BookKind();
      const [hall, door] = [new Page("hall", ""), new PageKind("door", "").ends("win")];
      book.addPage(hall.withChoice(new Choice("door", "Leave")));
      book.addPage(door);
      for (let n = 0; n < 20; n++) {
        book.addPage(new Page(`${n}`, "").adds(`key ${n}`).withChoice(new Choice("hall", "Back")));
        hall.withChoice(new Choice(`${n}`, `Room ${n}`));
        door.requires(`key ${n}`);
      }
      expect(await check(book, SMALL)).toMatchObject({ verdict });
    },
  );
});

it("tries every order of many keys, unless they are the rewards of a quiz", async () => {
  const rewards = keyHub(11).replace(/^adds: (.*)/gm, "question: Ready?\nanswer: yes\nreward: $1");
  const quiz = rewards.replace(/^# .*/, "$&\nformat: 2");
  expect([await check(gameOf(rewards)), await check(gameOf(quiz))]).toMatchObject([
    { verdict: "sound", shortestIsExact: true },
    { verdict: "sound", shortestIsExact: false },
  ]);
});
