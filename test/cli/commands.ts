import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hubWithThief } from "../bench/key-hub.js";
import { Client } from "../support/client.js";
import { statemaze } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { examplesIn } from "../support/manual.js";

export const MAZE = "#####\n#S.G#\n#####\n";
export const SVG = /^<svg .*<\/svg>\n$/s;

/** One game for each verdict. */
export const FILES = {
  "sound.md": "# Sound\n\n## Hall\n- [Leave](#street)\n\n## Street\nending: win\n",
  "flawed.md": examplesIn("checking.md", "markdown")[0] ?? "",
  "unreadable.md": "# Unreadable\n\n## Hall\nquestion: Why?\n",
  "large.md": hubWithThief(8),
};

/** A scratch folder that holds these files. */
export function folderWith(files: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs `statemaze check` in a folder that holds these files, and a folder named "empty". */
export function runCheck(args: string, files: Record<string, string> = FILES) {
  const cwd = folderWith(files);
  mkdirSync(join(cwd, "empty"));
  return statemaze(["check", ...args.split(" ").filter(Boolean)], { cwd });
}

export async function checkAsJson(args: string, files?: Record<string, string>) {
  return JSON.parse((await runCheck(`--json ${args}`, files)).stdout);
}

export function runMap(cwd: string, ...args: string[]) {
  return statemaze(["map", ...args], { cwd });
}

/** Runs `statemaze new`, and gives its output and the files that the folder then holds. */
export async function runNew(args: string[], cwd = scratchFolder()) {
  const finished = await statemaze(["new", ...args], { cwd });
  return { ...finished, cwd, files: filesIn(cwd) };
}

/** Joins a site as a seeker, and gives the ids of the games on its home page. */
export async function gamesAt(address: string): Promise<string[]> {
  const client = new Client(address);
  await client.join("Ada");
  return [...new Set(client.page.html.match(/(?<=href="\/play\/)[^"]+/g))].map(decodeURIComponent);
}
