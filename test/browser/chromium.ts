import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { findProgram } from "../support/needs.js";

export const CHROMIUM = findProgram("chromium", "chromium-browser", "google-chrome");

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

/** Leads to this computer, but gets none of the trust that browsers give to loopback. */
export const CLASSROOM_HOST = "classroom.test";

const ALT = 1;
const CONTROL = 2;

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`,
];

/** Opens a tab in a fresh profile, which is closed when the test ends. JavaScript is off. */
export type OpenTab = (options?: BrowserContextOptions) => Promise<Page>;

/** Runs one Chromium for the tests of the enclosing `describe`. */
export function useChromium(): OpenTab {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  });
  afterAll(() => browser.close());

  return async (options) => {
    const profile = await browser.newContext({ javaScriptEnabled: false, ...options });
    onTestFinished(() => profile.close());
    return profile.newPage();
  };
}

/** Joins from the front door, and follows the link with this game's title. */
export async function joinAndOpen(tab: Page, address: string, title: string): Promise<void> {
  await tab.goto(address);
  await tab.getByLabel("Seeker name").fill("Ada");
  await tab.getByRole("button", { name: "Join" }).click();
  await tab.getByRole("link", { name: title }).click();
  await tab.waitForLoadState();
}

/** Clicks a button, and waits for the page that it leads to. */
export async function press(tab: Page, name: string, value: string): Promise<void> {
  const button = tab.locator(`button[name="${name}"][value="${value}"]`);
  await Promise.all([tab.waitForEvent("load"), button.click()]);
}

/** Playwright's own keyboard leaves the character out while Alt is down, and an access key needs it. */
export async function pressAccessKey(tab: Page, text: string): Promise<void> {
  const modifiers = process.platform === "darwin" ? ALT | CONTROL : ALT;
  const devTools = await tab.context().newCDPSession(tab);
  await Promise.all([
    tab.waitForEvent("load"),
    devTools.send("Input.dispatchKeyEvent", {
      type: "char",
      modifiers,
      text,
      unmodifiedText: text,
    }),
  ]);
}

/** Presses move buttons in turn, as in "north east". */
export async function walk(tab: Page, moves: string): Promise<void> {
  for (const move of moves.split(" ")) await press(tab, "move", move);
}

export function stateOf(tab: Page): Promise<string | null> {
  return tab.locator("main").getAttribute("data-state");
}

export function endingOf(tab: Page): Promise<string | null> {
  return tab.locator("main").getAttribute("data-ending");
}

/** Clicks the first button or link of this name, and waits for the page that it leads to. */
export async function click(tab: Page, name: string | RegExp): Promise<void> {
  const named = { name, exact: true };
  const control = tab.getByRole("button", named).or(tab.getByRole("link", named));
  await Promise.all([tab.waitForEvent("load"), control.first().click()]);
}

/** Fills in a field and sends its form with the Enter key. */
export async function enter(tab: Page, field: string, text: string): Promise<void> {
  const input = tab.locator(`input[name="${field}"]`);
  await input.fill(text);
  await Promise.all([tab.waitForEvent("load"), input.press("Enter")]);
}
