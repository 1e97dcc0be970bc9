import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../support/folders.js";
import { findProgram } from "../support/needs.js";

export const LYNX = findProgram("lynx");

/** Keystrokes, by the names that lynx's command scripts give them. */
export type Keys = readonly string[];

const ENTER = "^J";
const CLEAR_LINE = "^U";
const SPACE = "0x20";
const PAGE_FILE = "page.txt";

/** Tall enough for any page, because a search only looks at the links that are on the screen. */
const SCREEN = { TERM: "vt100", LINES: "200", COLUMNS: "100" };

/** Searches for the next link with these words, or button with this value, and activates it. */
export function follow(words: string): Keys {
  return ["/", CLEAR_LINE, ...spell(words), ENTER, ENTER];
}

/** Types into the text field that follows the current link, and moves on to the next. */
export function fillIn(text: string): Keys {
  return ["Down Arrow", ...spell(text), "Down Arrow"];
}

/** Activates the link or button that the cursor is on. */
export function activate(): Keys {
  return [ENTER];
}

/** On the front page, passes the form for a teacher's code, and joins under this name. */
export function joinAs(name: string): Keys {
  return ["Down Arrow", "Down Arrow", ...fillIn(name), ...activate()];
}

/** Opens an address in real lynx, presses the keys, and gives the text of the page it ends on. */
export async function browse(address: string, ...steps: Keys[]): Promise<string> {
  const folder = scratchFolder();
  const save = ["p", ENTER, CLEAR_LINE, ...spell(PAGE_FILE), ENTER];
  const keys = [...steps.flat(), ...save, "Q"];
  await writeFile(join(folder, "keys"), keys.map((key) => `key ${key}\n`).join(""));

  const flags = ["-accept_all_cookies", "-nopause", "-display_charset=utf-8", "-cmd_script=keys"];
  await promisify(execFile)(LYNX ?? "lynx", [...flags, address], {
    cwd: folder,
    env: { ...SCREEN, HOME: folder, LC_ALL: "C.UTF-8" },
    maxBuffer: 2 ** 24,
    timeout: 45_000,
  });
  return (await readFile(join(folder, PAGE_FILE), "utf8")).replace(/\s+/g, " ").trim();
}

function spell(text: string): Keys {
  return [...text].map((character) => (character === " " ? SPACE : character));
}
