import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import type { Page as Tab } from "playwright-core";
import { describe, expect, it } from "vitest";
import { assign } from "../classroom/assignments/lesson.js";
import { pasteQuiz, pressWith } from "../editor/quiz-site.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { ready, start } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";
import { shortestWay } from "../support/routes.js";
import { addTeacher, invitationOn, send, TEACHER_PASSWORD } from "../support/teachers.js";
import { CLASS_OF_30 } from "./admin-lesson.js";
import { CHROMIUM, click, endingOf, enter, PHONE, press, useChromium } from "./chromium.js";

const TEAM_SIZE = 5;

/** Long enough to enter and answer once on a busy machine. The rest of the test runs meanwhile. */
const MINUTES = 0.2;

function quizOf(factor: number): string {
  const rows = [2, 3, 4].map((number) => `What is ${number} times ${factor}?\t${number * factor}`);
  return ["Question\tAnswer", ...rows].join("\n");
}

/** What the test needs of a pupil, whether they use Chromium or the HTTP client. */
interface Pupil {
  readonly name: string;
  refresh(): Promise<unknown>;
  press(name: string, value: string): Promise<unknown>;
  answer(text: string): Promise<unknown>;
}

function inTab(name: string, tab: Tab): Pupil {
  return {
    name,
    refresh: () => tab.goto(tab.url()),
    press: (name, value) => press(tab, name, value),
    answer: (text) => enter(tab, "answer", text),
  };
}

function overHttp(name: string, client: Client, path: string): Pupil {
  return {
    name,
    refresh: () => client.open(path),
    press: (name, value) => client.press(name, value),
    answer: (text) => client.answer(text),
  };
}

/** One run through a maze, whose members take turns. It keeps its own count of the points earned. */
class Run {
  points = 0;
  readonly members: readonly Pupil[];
  readonly #steps;
  /** Its digits in base 3 say whether each question is got right, got wrong first, or given up. */
  #luck: number;
  #turn = 0;

  constructor(members: readonly Pupil[], way, luck: number) {
    this.members = members;
    this.#steps = [...way];
    this.#luck = luck;
  }

  /** Plays until so many more questions have been answered, or to the end. */
  async play(questions = Infinity): Promise<void> {
    for (let left = questions; left > 0 && this.#steps.length > 0; ) {
      const { move, answer } = this.#steps.shift();
      const pupil = this.members[this.#turn++ % this.members.length];
      await pupil.refresh();
      if (move) await pupil.press("move", move);
      else {
        await this.#answer(pupil, answer);
        left--;
      }
    }
  }

  async #answer(pupil: Pupil, right: string): Promise<void> {
    const how = ["right", "wrong first", "given up"][this.#luck % 3];
    this.#luck = Math.floor(this.#luck / 3);
    if (how === "right") this.points++;
    else await pupil.answer("1");
    await (how === "given up" ? pupil.press("command", "giveUp") : pupil.answer(right));
  }
}

const scoresOf = (runs: readonly Run[]) =>
  runs.flatMap(({ members, points }) => members.map(({ name }) => `${name}: ${points}/3`)).sort();

const scoresIn = (rows: Record<string, string>[]) =>
  rows.map((row) => `${row.Name}: ${row.Score}/${row["Out of"]}`).sort();

describe.skipIf(!CHROMIUM)("a school with no JavaScript", { timeout: 300_000 }, () => {
  const openTab = useChromium();

  it("marks three classes of two teachers by what the pupils did, through a kill -9", async () => {
    const data = scratchFolder();
    const env = { STATEMAZE_ADMIN_PASSWORD: PASSWORD };
    const serveOn = (port: string) =>
      ready(start(["serve", "--port", port, "--data", data], { env }));
    const server = await serveOn("0");
    const { address } = server;
    const wayThrough = (factor: number) => {
      const texts = Object.entries(filesIn(data)).filter(([path]) => path.endsWith("quiz.md"));
      return shortestWay(gameOf(texts.find(([, text]) => text.includes(`times ${factor}`))[1]));
    };

    // The owner invites two teachers, and each makes a maze that is called Quiz.
    const owner = await signedIn(address);
    const first = await openTab();
    await first.goto(
      address + invitationOn(await send(owner, "/admin/teachers", { name: "First" })),
    );
    await enter(first, "password", TEACHER_PASSWORD);
    await click(first, "Make a maze from a quiz");
    await first.getByLabel("Paste your questions").fill(quizOf(7));
    await click(first, "Read the questions");
    await first.locator('input[name="title"]').fill("Quiz");
    await click(first, "Make the maze");

    const second = await addTeacher(owner, "Second");
    await pasteQuiz(second, quizOf(9));
    await pressWith(second, "make", "yes", { title: "Quiz" });
    const game = `${second.id}_quiz`;
    const [sevens, nines] = [await wayThrough(7), await wayThrough(9)];

    // The first sets theirs for teams, and 30 pupils come in by its code, all from one address.
    await click(first, "Set it for a class");
    await first.locator("summary").click();
    await first.locator('input[name="team-size"]').fill(String(TEAM_SIZE));
    await first.locator('input[name="waiting-room"]').check();
    await enter(first, "class", "7A");
    const code = await first.locator("#code").innerText();

    const phone = await openTab({ viewport: PHONE });
    const teamOf = (index: number) => Math.floor(index / TEAM_SIZE);
    const pupils = await Promise.all(
      CLASS_OF_30.map(async (name, index) => {
        const team = `Table ${teamOf(index)}`;
        if (index === 0) {
          await phone.goto(address);
          await enter(phone, "code", code.toLowerCase());
          await phone.locator('input[name="team"]').fill(team);
          await enter(phone, "seeker", name);
          return inTab(name, phone);
        }
        const client = new Client(address);
        const { token } = await client.open(`/go?code=${code}`);
        const page = await client.open(`/go/${code}`, { token, seeker: name, team });
        expect(page.text).toContain("You are in");
        return overHttp(name, client, `/go/${code}/play`);
      }),
    );
    const teams = [0, 1, 2, 3, 4, 5].map((team) => {
      const members = pupils.filter((_, index) => teamOf(index) === team);
      return new Run(members, sevens, [11, 0, 3, 26, 7, 18][team]);
    });
    await press(first, "action", "start");
    await Promise.all(teams.map((team) => team.play(2)));

    // The second has a 7A too, with the same names in it, and a class that plays against the clock.
    const enterAlone = async (lesson, name: string, luck: number) =>
      new Run([overHttp(name, await lesson.enter(name), lesson.play)], nines, luck);
    const untimed = await assign(second, { game, class: "7A" });
    const namesakes = [
      await enterAlone(untimed, CLASS_OF_30[0], 1),
      await enterAlone(untimed, CLASS_OF_30[1], 8),
    ];
    await Promise.all(namesakes.map((run) => run.play(1)));

    const timed = await assign(second, { game, class: "8B", minutes: String(MINUTES) });
    const slowClient = await timed.enter("Sloth");
    const slow = new Run([overHttp("Sloth", slowClient, timed.play)], nines, 0);
    await slow.play(1);
    const laptop = await openTab();
    await laptop.goto(`${address}/go/${timed.code}`);
    await enter(laptop, "seeker", "Snail");
    const idle = new Run([inTab("Snail", laptop)], nines, 0);

    // The server is killed, and everyone with time goes on from where they were.
    await server.stop("SIGKILL");
    await serveOn(new URL(address).port);
    await Promise.all([...teams, ...namesakes].map((run) => run.play()));
    await pupils[0].refresh();
    expect(await endingOf(phone)).toBe("win");
    expect(await phone.locator("#score").getAttribute("data-score")).toBe(`${teams[0].points}`);

    // The clock ran on meanwhile, and a move from a page that was left open comes too late.
    const heading = async () => {
      // The page reloads itself when the time is up, which may cut this short.
      await laptop.goto(address + timed.play).catch(() => undefined);
      return laptop.locator("h1").innerText();
    };
    await expect.poll(heading, { timeout: 60_000, interval: 500 }).toBe("Time is up");
    const late = await slowClient.walk(slowClient.page.buttons()[0]);
    expect(late.text).toMatch(/that move was not made.*Time is up.*1 of 3 points/s);

    // Each teacher has their own marks, and not the other's.
    await first.reload();
    const [download] = await Promise.all([
      first.waitForEvent("download"),
      first.getByRole("link", { name: "Download the results" }).click(),
    ]);
    const rows = parse(readFileSync(await download.path()), { bom: true, columns: true });
    expect(scoresIn(rows)).toEqual(scoresOf(teams));
    expect(new Set(teams.map(({ points }) => points))).toEqual(new Set([0, 1, 2, 3]));
    expect(scoresIn(Object.values(await untimed.marks()))).toEqual(scoresOf(namesakes));
    const timedRows = Object.values(await timed.marks());
    expect(scoresIn(timedRows)).toEqual(scoresOf([slow, idle]));
    expect(timedRows.map(({ Seconds }) => Number(Seconds))).toEqual(Array(2).fill(60 * MINUTES));
    expect((await second.send(`/admin/assignments/${code}/results.csv`)).status).toBe(404);
    expect((await first.goto(address + timed.path)).status()).toBe(404);
  });
});
