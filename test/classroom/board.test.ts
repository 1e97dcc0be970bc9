import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { seekers } from "../../src/accounts/seeker.js";
import { resetSave } from "../../src/classroom/teacher-actions.js";
import { Context } from "../../src/index.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import type { Page } from "../support/client.js";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const quiz = gameOf(
  `# Quiz
## Yard
- [Shed](#shed)
- [Gate](#gate)
## Shed
- [Back](#yard)
## Gate
question: Capital of France?
answer: Paris
hint: It has a tower.
- [Leave](#road)
## Road
ending: win
## Quest: Out
objective: visit Road
achievement: Free
`,
  "quiz",
);

const MINUTE = 60_000;

async function classroom() {
  vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", PASSWORD);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-02T09:00:00Z") });
  onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
  const site = await startSite([quiz]);

  /** A step that begins with "=" is an answer. */
  const play = async (seeker: string, ...steps: string[]) => {
    const context = await Context.restore({ store: site.store, game: quiz, seeker });
    for (const step of steps) {
      const move = step.startsWith("=")
        ? { id: "answer", fields: { answer: step.slice(1) } }
        : { id: step };
      const result = await (step === "hint"
        ? context.hint(context.turn)
        : context.move(move, context.turn));
      expect(result).toEqual({ status: "taken" });
    }
  };
  const place = (key: string, group: string) =>
    seekers.update(site.store, key, (seeker) => ({
      save: seeker && { ...seeker, group },
      result: undefined,
    }));
  return { site, play, place, admin: await signedIn(site.address) };
}

const rowsOf = (page: Page) =>
  (page.first("tbody")?.all("tr") ?? []).map((row) =>
    [...row.all("th"), ...row.all("td")].map(({ text }) => text),
  );

describe("the board", () => {
  it("puts the most stuck first, and takes walking in circles for no progress", async () => {
    const { site, play, admin } = await classroom();
    await site.client().join("Idle");
    await play("Circler", "shed");
    await play("Winner", "accept:out", "gate", "=paris", "leave");
    await play("Explorer", "shed");
    await admin.open("/admin/board/quiz");
    vi.advanceTimersByTime(4 * MINUTE);
    await play("Guesser", "gate", "hint", "=Rome", "=Lyon");
    vi.advanceTimersByTime(MINUTE);
    await play("Circler", "back", "shed", "back");
    await play("Guesser", "=<b>Nice</b>");
    await play("Explorer", "back", "gate");

    expect(rowsOf(await admin.open("/admin/board/quiz"))).toEqual([
      ["Circler", "stuck", "5 min", "Yard", "0/1", "4", "0", "0", "0/1"],
      [
        "Guesser",
        "stuck",
        "60 s",
        "Gate 3 wrong, last “<b>Nice</b>” Let Guesser past",
        "0/1",
        "4",
        "0",
        "1",
        "0/1",
      ],
      [
        "Explorer",
        "playing",
        "0 s",
        "Gate at its question Let Explorer past",
        "0/1",
        "3",
        "0",
        "0",
        "0/1",
      ],
      ["Idle", "not begun", "", ""],
      ["Winner", "won", "", "Road", "1/1", "3", "0", "0", "1/1"],
    ]);
    expect(rowsOf(await admin.open("/admin"))).toEqual([["Quiz", "2", "1", "1", "1"]]);
  });

  it("puts one who is stuck at a question above one who has only paused for longer", async () => {
    const { play, admin } = await classroom();
    await play("Reader", "shed");
    vi.advanceTimersByTime(MINUTE);
    await play("Guesser", "gate", "=Rome", "=Lyon", "=Nice");
    const rows = rowsOf(await admin.open("/admin/board/quiz"));
    expect(rows.map(([name]) => name)).toEqual(["Guesser", "Reader"]);
  });

  it("keeps to one group, in its table and on its map", async () => {
    const { play, place, admin } = await classroom();
    for (const name of ["a", "b", "c"]) await play(name, "shed");
    for (const name of ["a", "b"]) await place(name, "7 & <B>");
    const page = await admin.open(`/admin/board/quiz?${new URLSearchParams({ group: "7 & <b>" })}`);
    expect(rowsOf(page).map(([name]) => name)).toEqual(["a", "b"]);
    const map = await admin.send(page.first("img")?.attribute("src") ?? "");
    expect([map.response.headers.get("content-type"), map.first("desc")?.text]).toEqual([
      expect.stringContaining("image/svg+xml"),
      expect.stringMatching(/2 seekers|2 in .?Shed|Shed.{0,4}2/),
    ]);
  });

  it("comes in pages, and refreshes only when asked to", async () => {
    const { play, admin } = await classroom();
    for (let index = 0; index < 53; index++) {
      await play(`Pupil ${index}`, ...(index % 2 ? ["shed"] : ["gate", "=Paris", "leave"]));
      vi.advanceTimersByTime(1000);
    }
    const first = await admin.open("/admin/board/quiz?page=nonsense");
    const last = await admin.open("/admin/board/quiz?page=99&refresh=on");
    expect([rowsOf(first).length, rowsOf(first)[0]?.[0]]).toEqual([50, "Pupil 1"]);
    expect(rowsOf(last).map(([name]) => name)).toEqual(["Pupil 48", "Pupil 50", "Pupil 52"]);
    expect([first, last].map(({ response }) => response.headers.get("refresh"))).toEqual([
      null,
      "10",
    ]);
  });

  it("goes on past a damaged save, and says that there is one", async () => {
    const { site, play, admin } = await classroom();
    await play("Ada", "shed");
    await play("Sam", "shed");
    writeFileSync(join(site.data, "seekers/sam.json"), "{");
    expect((await admin.open("/admin")).text).toContain("1 seeker cannot be read");
    expect(rowsOf(await admin.open("/admin/board/quiz"))).toHaveLength(1);
  });
});

describe("the questions", () => {
  it("count who solved each, and group the wrong answers as typed", async () => {
    const { play, admin } = await classroom();
    await play("Ada", "gate", "=Rome", "=Lutèce", "=Paris");
    await play("Sam", "gate", "=lutece.", "=Lutèce");
    await play("Kim", "shed");
    const page = await admin.open("/admin/board/quiz/questions");
    expect(page.text).toContain("Capital of France? Solved by 1 of 3, with 1 at it now");
    expect(rowsOf(page)).toEqual([
      ["Lutèce also lutece.", "2", "3", ""],
      ["Rome", "1", "1", ""],
    ]);
  });
});

describe("the results", () => {
  it.each([
    ["", ","],
    ["?separator=semicolon", ";"],
  ])(
    "are a CSV file that Excel opens in any script, with formulas as text (%#)",
    async (query, delimiter) => {
      const { site, play, admin } = await classroom();
      await play("李明", "accept:out", "gate", "=x", "hint", "=Paris", "leave");
      await play('=1+1,"a";b', "shed");
      await site.client().join("@home");

      const cookie = [...admin.cookies].map((pair) => pair.join("=")).join("; ");
      const response = await fetch(`${site.address}/admin/results.csv${query}`, {
        headers: { cookie },
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      expect(response.headers.get("content-disposition")).toMatch(
        /^attachment; filename="?results\.csv/,
      );
      expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      expect(parse(bytes, { bom: true, delimiter, record_delimiter: "\r\n" }).slice(1)).toEqual([
        [
          `'=1+1,"a";b`,
          "",
          "quiz",
          "playing",
          "Shed",
          "1",
          "0",
          "0",
          "0",
          "0",
          "0",
          "2026-03-02 09:00:00",
          "",
        ],
        ["'@home", "", "quiz", "not begun", "", "0", "0", "0", "0", "0", "0", "", ""],
        [
          "李明",
          "",
          "quiz",
          "won",
          "Road",
          "4",
          "0",
          "1",
          "1",
          "1",
          "1",
          "2026-03-02 09:00:00",
          "Free",
        ],
      ]);
    },
  );
});

describe("the board does not miss", () => {
  const stuckOn = async (admin) =>
    (await admin.open("/admin/board/quiz")).all("tr", { class: "stuck" }).length;

  it("someone who undid a solved question, and now keeps missing it", async () => {
    const { site, play, admin } = await classroom();
    await play("Ada", "gate", "=Paris");
    const context = await Context.restore({ store: site.store, game: quiz, seeker: "Ada" });
    await context.undo(context.turn);
    await play("Ada", "=Rome", "=Oslo", "=Bern");
    expect(await stuckOn(admin)).toBe(1);
    expect(admin.page.text).toContain("Let Ada past");
  });

  it("a past winner who was reset, until they win again", async () => {
    const { site, play, admin } = await classroom();
    await play("Ada", "gate", "=Paris", "leave");
    await resetSave(await Context.restore({ store: site.store, game: quiz, seeker: "Ada" }));
    await play("Ada", "gate", "=Rome", "=Oslo", "=Bern");
    expect(await stuckOn(admin)).toBe(1);
    await play("Ada", "=Paris", "leave");
    expect((await admin.open("/admin/board/quiz")).text).toContain("1 finished");
  });
});
