import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadLanguage } from "../../src/runtime/load-language.js";
import { ENGLISH_CATALOGUE } from "../../src/text/english.js";
import { serveSchool, signedIn } from "../support/admin.js";
import { Client, type Page } from "../support/client.js";
import { scratchFolder } from "../support/folders.js";

export const GATE = `# The Gate

## Yard

- [Knock](#gate)

## Gate
question: What has keys but no locks?
answer: a piano
reward: brass key

- [Go in](#hall)

## Hall
question: What is six times seven?
answer: 42

- [Sit down](#throne)

## Throne
ending: win

You are home.

## Quest: Riddler
objective: solve Gate
achievement: Sharp Wits
`;

/** A save of this is too large to stay in the seeker's record, so the next game archives it. */
export const HOARD = `# Hoard

## Cave

- [Dig](#heap)

## Heap
adds: ${Array.from({ length: 200 }, (_, n) => `a rather heavy stone number ${n}`).join(", ")}

- [Back](#cave)
`;

/** A school whose admin is signed in. Its games folder has one game, and any other `files`. */
export async function openSchool(files: Record<string, string> = {}) {
  const data = scratchFolder();
  mkdirSync(join(data, "games"));
  for (const [name, text] of Object.entries({ "gate.md": GATE, ...files }))
    writeFileSync(join(data, "games", name), text);
  const server = await serveSchool(data);
  return { ...server, admin: await signedIn(server.address) };
}

/** Pastes a list, and gives its preview. */
export async function preview(admin: Client, names: string, group = "7B"): Promise<Page> {
  const { action, fields } = (await admin.open("/admin/seekers")).formWith("textarea", {});
  return admin.open(action, { ...fields, names, group });
}

/** Sends the preview that is open, with some fields changed. One set to undefined is unticked. */
export function confirm(admin: Client, changes = {}): Promise<Page> {
  const { action, fields } = admin.page.filledFormWith("textarea", {});
  return admin.open(
    action,
    Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined),
  );
}

/** Pastes a list, and takes its preview as it is. */
export async function paste(admin: Client, names: string, group = "7B"): Promise<Page> {
  const page = await preview(admin, names, group);
  return page.status === 200 ? confirm(admin) : page;
}

/** The secret words on each card, by name. */
export function cardsOn(page: Page): Record<string, string> {
  return Object.fromEntries(
    page
      .all("article")
      .map((card) => [card.first("h2")?.text, card.first("p", { class: "words" })?.text]),
  );
}

export function namesOn(page: Page): string[] {
  return page.all("th", { scope: "row" }).map(({ text }) => text);
}

export async function pathOf(admin: Client, name: string): Promise<string> {
  const list = await admin.open(`/admin/seekers?${new URLSearchParams({ name })}`);
  return list.first("tbody")?.first("a")?.attribute("href") ?? "";
}

/** Presses the button that has this label in English, and sends what its form holds. */
export function click(admin: Client, label: string, typed = {}): Promise<Page> {
  const language = loadLanguage(admin.page.first("html").attribute("lang"));
  const keys = Object.keys(ENGLISH_CATALOGUE).filter((key) => ENGLISH_CATALOGUE[key] === label);
  const labels = [label, ...keys.map((key) => language.format({ key }))];
  const form = admin.page.all("form").find((one) => labels.includes(one.first("button")?.text));
  if (!form) throw new Error(`No button "${label}" on "${admin.page.title}".`);
  const fields = [...form.all("input", { type: "hidden" }), ...form.all("button").slice(0, 1)]
    .filter((field) => field.attribute("name"))
    .map((field) => [field.attribute("name"), field.attribute("value")]);
  return admin.open(form.attribute("action") ?? "", { ...Object.fromEntries(fields), ...typed });
}

/** A new device, on which a card has been typed in. */
export async function withCard(address: string, name: string, words = ""): Promise<Client> {
  const device = new Client(address);
  await device.resume(name, words);
  return device;
}

export async function isSignedIn(device: Client): Promise<boolean> {
  return (await device.open("/")).html.includes("Playing as");
}
