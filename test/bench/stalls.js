import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  archiveFile,
  bookFile,
  emphasisBookFile,
  endlessStoryFile,
  questBookFile,
} from "./games.js";
import { elapsedTimeOf, printTable } from "./measure.js";
import { serve } from "./speed/server.js";
import { browser, field, joinBystander, PASSWORD } from "./visitors.js";

const SMALL = "# Small\n\n## A\n- [On](#b)\n\n## B\nending: win\n";

export async function run() {
  await withServer({}, measureBystander);
  await measureUpload();
  await measureStart();
}

/** Runs the real server, with a 512 MB heap, on a games folder that holds these files. */
async function withServer(files, measure) {
  const data = mkdtempSync(join(tmpdir(), "statemaze-"));
  const put = (name, bytes) => writeFileSync(join(data, "games", name), bytes);
  mkdirSync(join(data, "games"));
  for (const [name, bytes] of Object.entries(files)) put(name, bytes);
  const env = { STATEMAZE_ADMIN_PASSWORD: PASSWORD, NODE_OPTIONS: "--max-old-space-size=512" };
  const server = await serve(["--data", data], env);
  try {
    return await measure({ ...server, put });
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

async function signIn(address) {
  const admin = browser(address);
  const page = await admin("/admin", {
    token: field(await admin("/admin"), "token"),
    password: PASSWORD,
  });
  return { admin, token: field(page, "token") };
}

async function until(isDone) {
  const deadline = performance.now() + 90_000;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${isDone}`);
    await sleep(100);
  }
}

async function measureBystander({ address, put }) {
  const { admin, token } = await signIn(address);
  const { movesDuring } = await joinBystander(address);
  const isChecked = async () => !(await admin("/admin/games")).includes('data-verdict="checking"');
  const dropIn = (name, bytes) => async () => {
    put(name, bytes);
    await until(async () => (await admin("/admin")).includes(`/board/${name.split(".")[0]}`));
  };
  const rows = [];
  const measure = async (While, work) => {
    await until(isChecked);
    const row = await movesDuring(work);
    const idle = rows[0] ?? row;
    const ratios = {
      "Median to idle": row["Median move (ms)"] / idle["Median move (ms)"],
      "Slowest to the work": row["Slowest (ms)"] / row["Takes (ms)"],
    };
    rows.push({ While, ...row, ...ratios });
  };

  await movesDuring(() => sleep(4000));
  await measure("nothing else happens", () => sleep(3000));
  const book = bookFile(20_000);
  await measure("a book of 20,000 pages is dropped in", dropIn("book.md", book));

  const form = new FormData();
  const version = field(await admin("/admin/games/book/edit"), "version");
  for (const [name, value] of Object.entries({ token, version, text: `${book}\n` }))
    form.set(name, value);
  await measure("it is saved in the editor", () => admin("/admin/games/book/edit", form));

  for (const [While, name, bytes] of [
    ["a page of 13 MB is refused", "emphasis.md", emphasisBookFile(1_200_000)],
    ["an archive of 19 MB is refused", "archive.html", archiveFile(19)],
  ]) {
    await measure(While, async () => {
      put(name, bytes);
      await until(async () => (await admin("/admin/games")).includes(name));
    });
  }

  await until(isChecked);
  await dropIn("errands.md", questBookFile(200))();
  const checking = await movesDuring(() => sleep(3000));
  if (await isChecked()) throw new Error("The check ended before it was measured.");
  rows.push({
    While: "a book with 200 quests is checked",
    ...checking,
    "Median to idle": checking["Median move (ms)"] / rows[0]["Median move (ms)"],
    "Slowest to the work": "",
  });

  printTable("One seeker plays on", rows);
}

async function measureUpload() {
  const upload = async ({ address }) => {
    const { admin, token } = await signIn(address);
    await sleep(3000);
    return elapsedTimeOf(async () => {
      await admin("/admin/games", { token, name: "small", text: SMALL });
      await until(async () => (await admin("/admin/games/small")).includes('data-verdict="sound"'));
    });
  };
  const stories = Object.fromEntries(
    Array.from({ length: 23 }, (_, n) => [`story-${n}.twee`, endlessStoryFile()]),
  );
  const [alone, behind] = [await withServer({}, upload), await withServer(stories, upload)];
  printTable("From a small upload to its verdict", [
    { "Alone (ms)": alone, "Behind 23 stories' checks (ms)": behind, Ratio: behind / alone },
  ]);
}

async function measureStart() {
  const firstPage = async ({ address, startUp }) =>
    startUp + (await elapsedTimeOf(() => browser(address)("/")));
  const books = Object.fromEntries(
    Array.from({ length: 200 }, (_, n) => [`book-${n}.md`, bookFile(200)]),
  );
  const [none, many] = [await withServer({}, firstPage), await withServer(books, firstPage)];
  printTable("From the command to the first page", [
    { "No games (ms)": none, "200 books (ms)": many, Ratio: many / none },
  ]);
}
