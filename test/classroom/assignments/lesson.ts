import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { onTestFinished, vi } from "vitest";
import { serveSchool, signedIn } from "../../support/admin.js";
import { Client } from "../../support/client.js";
import { scratchFolder } from "../../support/folders.js";

/** A corridor of three questions, worth 1, 2 and 1. */
export const QUIZ = `# Sums
format: 2
undo: yes

\`\`\`maze
+---+---+---+---+---+
| S               G |
+---+---+---+---+---+
\`\`\`

## B1: Two
question: What is 1 + 1?
answer: 2
hint: Count your thumbs.

## C1: Four
question: What is 2 + 2?
option: 3
option: 4
answer: 4
points: 2

## D1: Six
question: What is 3 + 3?
answer: 6
explain: Three and three make six.
`;

/** Sends the form that holds a control, with its hidden fields and these. */
export function submit(client: Client, control: Record<string, string>, typed = {}) {
  const { action, fields } = client.page.formWith("*", control);
  const pressed = "value" in control ? { [control.name]: control.value } : {};
  return client.open(action, { ...fields, ...pressed, ...typed });
}

/** The rows of an assignment's CSV, by name. */
export async function readMarks(teacher: Client, code: string) {
  const { html } = await teacher.send(`/admin/assignments/${code}/results.csv`);
  const rows = parse<Record<string, string>>(html, { columns: true, bom: true });
  return Object.fromEntries(rows.map((row) => [row.Name, row]));
}

/** Sets a game for a class, and gives the ways to use that assignment. */
export async function assign(teacher: Client, fields: Record<string, string> = {}) {
  await teacher.open("/admin/assignments");
  const page = await submit(teacher, { name: "class" }, { game: "sums", class: "7B", ...fields });
  const code = page.first("*", { id: "code" })?.text;
  if (!code) throw new Error(`No assignment was made: ${page.title}`);
  const path = `/admin/assignments/${code}`;

  /** A browser that has sent the door's form. */
  const enter = async (seeker: string, typed = {}, pupil = new Client(teacher.address)) => {
    await pupil.open(`/go/${code}`);
    await submit(pupil, { name: "seeker" }, { seeker, ...typed });
    return pupil;
  };
  const marks = () => readMarks(teacher, code);
  const press = async (action: string, typed = {}) => {
    await teacher.open(path);
    return submit(teacher, { name: "action", value: action }, typed);
  };
  const openPupil = async (name: string) => {
    const link = (await teacher.open(path)).all("a").find(({ text }) => text === name);
    return teacher.open(link.attribute("href"));
  };
  return { code, path, enter, marks, press, openPupil, play: `/go/${code}/play` };
}

/** A server with the quiz in its games folder, its owner, and one assignment. */
export async function startLesson(
  fields: Record<string, string> = {},
  text = QUIZ,
  file = "sums.md",
) {
  const data = scratchFolder();
  mkdirSync(join(data, "games"));
  writeFileSync(join(data, "games", file), text);
  const school = await serveSchool(data);
  const teacher = await signedIn(school.address);
  return { ...school, teacher, ...(await assign(teacher, fields)) };
}

/** Walks east and gives these answers at each question, then walks on once more if `finish` is set. */
export async function playThrough(pupil: Client, answers: string[][], finish = true) {
  for (const tries of answers) {
    await pupil.walk("east");
    for (const answer of tries) await pupil.answer(answer);
  }
  return finish ? pupil.walk("east") : pupil.page;
}

export const ALL_RIGHT = [["2"], ["4"], ["6"]];

/** Stops this process's clock, and gives a function that moves it on by some minutes. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return (minutes: number) => vi.setSystemTime(Date.now() + minutes * 60_000);
}

/** Sends a command whether or not the page offers it. */
export function command(pupil: Client, path: string, name: string) {
  const { token, turn } = pupil.page;
  return pupil.open(path, { token, turn, command: name, confirm: "yes" });
}

/** Saves another text for the quiz. */
export async function edit(teacher: Client, text: string) {
  const { action, fields } = (await teacher.open("/admin/games/sums/edit")).formWith("textarea", {
    name: "text",
  });
  return teacher.open(action, { ...fields, text });
}
