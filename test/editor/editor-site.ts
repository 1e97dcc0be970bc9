import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serveSchool, signedIn } from "../support/admin.js";
import { Client, Page } from "../support/client.js";
import { scratchFolder } from "../support/folders.js";

export const TALE = `# Tale

## Hall
question: Capital of France?
answer: Paris
hint: On the Seine.

![A key](art/key.png)

- [Go on](#vault)

## Vault
adds: gem

{if lamp} The lamp shows a door.

- [Leave](#street)
- [Fetch a lamp](#shed)

## Shed
adds: lamp

- [Back](#vault)

## Street
ending: win

## Quest: Shine
objective: visit Shed
`;

export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);

type Files = Record<string, string | Uint8Array>;

/** A server with these files in its games folder, and its admin signed in. */
export async function school(files: Files = { "tale.md": TALE }) {
  const data = scratchFolder();
  const path = (name = "") => join(data, "games", name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const { address } = await serveSchool(data);
  const pupil = async (game = "tale") => {
    const client = new Client(address);
    await client.join("Ada");
    await client.open(`/play/${game}`);
    return client;
  };
  const read = (name: string) => readFileSync(path(name), "utf8");
  return { data, path, read, pupil, admin: await signedIn(address) };
}

/** Posts fields with a good token, and follows no redirect. */
export async function submit(admin: Client, path: string, fields: Record<string, string>) {
  return admin.send(path, { token: (await admin.send("/admin/password")).token, ...fields });
}

/** Sends the editor's form on this page, with line ends as a browser makes them. */
export function save(admin: Client, page: Page, text: string, more = {}): Promise<Page> {
  const { action, fields } = page.formWith("textarea", { name: "text" });
  return admin.send(action, { ...fields, ...more, text: text.replaceAll("\n", "\r\n") });
}

export async function upload(admin: Client, path: string, files: Files): Promise<Page> {
  const body = new FormData();
  body.set("token", (await admin.send("/admin/password")).token);
  for (const [name, bytes] of Object.entries(files)) body.append("file", new Blob([bytes]), name);
  const cookie = [...admin.cookies].map((pair) => pair.join("=")).join("; ");
  const options = { method: "POST", body, headers: { cookie }, redirect: "manual" } as const;
  const response = await fetch(admin.address + path, options);
  return new Page(response, await response.text());
}

/** What a browser would show in the editor, space and all. */
export function typedIn({ html }: Page): string {
  const written = /<textarea[^>]* name="text"[^>]*>\n?(.*?)<\/textarea>/s.exec(html)?.[1] ?? "";
  const entities = { "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'", "&amp;": "&" };
  return Object.entries(entities)
    .reduce((text, [entity, sign]) => text.replaceAll(entity, sign), written)
    .replaceAll("\r\n", "\n");
}
