import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeClassId } from "../../dist/accounts/class-id.js";
import { LowdbStore } from "../../dist/index.js";
import { elapsedTimeOf, medians, printTable } from "./measure.js";
import { serve } from "./speed/server.js";
import { browser, field, PASSWORD } from "./visitors.js";

const [TEACHERS, PUPILS, CLASS_SIZE] = [100, 10_000, 30];
const GAME = "locked-in-the-museum";
const ENV = { STATEMAZE_ADMIN_PASSWORD: PASSWORD };

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), "statemaze-"));
  const [alone, crowded] = [join(folder, "alone"), join(folder, "crowded")];
  const servers = [];
  try {
    const path = await giveLesson(alone);
    cpSync(alone, crowded, { recursive: true });
    const classId = await copyLesson(crowded);
    for (const data of [alone, crowded]) servers.push(await serve(["--data", data], ENV));
    await measure(servers, path, classId);
  } finally {
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** A browser that can also send a form, with a token from the page that it is on. */
function visitor(address) {
  const open = browser(address);
  const send = async (path, form, from = path) => {
    const page = await open(from);
    const turn = page.includes('name="turn"') && { turn: field(page, "turn") };
    return open(path, { token: field(page, "token"), ...turn, ...form });
  };
  return { open, send };
}

async function signIn(address, name = "") {
  const admin = visitor(address);
  await admin.send("/admin", { name, password: PASSWORD });
  return admin;
}

/** One teacher's class really plays: as an assignment and then, once that has ended, freely. */
async function giveLesson(data) {
  const { address, stop } = await serve(["--data", data], ENV);
  try {
    const invited = await (await signIn(address)).send("/admin/teachers", { name: "Teacher" });
    const link = new URL(/id="invitation"[^>]*href="([^"]+)"/.exec(invited)[1]);
    const teacher = visitor(address);
    await teacher.send(link.pathname, { password: PASSWORD });
    const board = await teacher.send("/admin/assignments", { game: GAME, class: "7B" });
    const code = /id="code"><bdi>(\w+)/.exec(board)[1];

    const pupils = Array.from({ length: CLASS_SIZE }, () => visitor(address));
    const play = async (pupil, index, path) => {
      for (const move of ["west", "south"]) await pupil.send(path, { move });
      for (const answer of index % 3 ? ["6"] : ["5", "6"]) await pupil.send(path, { answer });
    };
    for (const [index, pupil] of pupils.entries()) {
      await pupil.send(`/go/${code}`, { seeker: `Pupil ${index}` });
      await play(pupil, index, `/go/${code}/play`);
    }
    const path = `/admin/assignments/${code}`;
    await teacher.send(`${path}/clock`, { action: "end" }, path);
    for (const [index, pupil] of pupils.entries()) await play(pupil, index, `/play/${GAME}`);
    return path;
  } finally {
    await stop();
  }
}

async function readAll(store, collection) {
  const values = [];
  for await (const key of store.list(collection))
    values.push((await store.get(collection, key)).value);
  return values;
}

/** Copies the teacher, and the class with its pupils, its assignment and their attempts. Gives the first class's id. */
async function copyLesson(data) {
  const store = new LowdbStore(data);
  const collections = ["teachers", "classes", "assignments", "seekers", "attempts"];
  const [[teacher], [schoolClass], [assignment], pupils, attempts] = await Promise.all(
    collections.map((collection) => readAll(store, collection)),
  );
  const teacherIdOf = (number) => (1 + (number % (TEACHERS - 1))).toString(16).padStart(10, "0");
  for (let number = 0; number < TEACHERS - 1; number++) {
    const id = teacherIdOf(number);
    await store.put("teachers", id, { ...teacher, id, name: `Teacher ${number}` }, 0);
  }

  for (let number = 0; (number + 1) * CLASS_SIZE < PUPILS; number++) {
    const [owner, name] = [teacherIdOf(number), `Class ${number}`];
    const [classId, code] = [makeClassId(owner, name), `Z${String(number).padStart(5, "0")}`];
    const entrants = await Promise.all(
      pupils.map(async (pupil, index) => {
        const [id, recordKey] = [randomUUID(), `pupil ${index} of ${number}`];
        const copy = { ...pupil, id, recordKey, name: recordKey, group: name, classId };
        await store.put("seekers", recordKey, copy, 0);
        await store.put("attempts", `${code.toLowerCase()}-${id}`, attempts[index], 0);
        return { id, recordKey, entered: assignment.created };
      }),
    );
    await store.put("assignments", code, { ...assignment, code, classId, entrants }, 0);
    const assignments = [{ ...schoolClass.assignments[0], code }];
    await store.put(
      "classes",
      classId,
      { ...schoolClass, id: classId, name, teacher: owner, assignments },
      0,
    );
  }
  await store.close();
  return schoolClass.id;
}

async function measure(servers, path, classId) {
  const pages = {
    "Free play's board": `/admin/board/${GAME}?group=${classId}`,
    "Free play's wrong answers": `/admin/board/${GAME}/questions?group=${classId}`,
    "Free play's CSV": `/admin/results.csv?group=${classId}`,
    "An assignment's board": path,
    "An assignment's results": `${path}/results`,
    "An assignment's CSV": `${path}/results.csv`,
  };
  const rows = [];
  for (const name of ["Teacher", ""]) {
    const admins = await Promise.all(servers.map(({ address }) => signIn(address, name)));
    for (const [Page, address] of Object.entries(pages)) {
      const tasks = admins.map((admin) => () => admin.open(address));
      const [alone, crowded] = await medians(tasks, 101, elapsedTimeOf);
      rows.push({
        Page,
        As: name || "Owner",
        "Alone (ms)": alone,
        "In the school (ms)": crowded,
        Ratio: crowded / alone,
      });
    }
  }
  printTable(
    `A class of ${CLASS_SIZE}, alone and among ${TEACHERS} teachers and ${PUPILS} pupils`,
    rows,
  );
}
