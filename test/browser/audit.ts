import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import { HtmlValidate } from "html-validate";
import type { Page as Tab } from "playwright-core";
import type { Page } from "../support/client.js";
import { DESKTOP, PHONE } from "./chromium.js";

/** axe-core is a script, so it needs a tab in which scripts can run. */
export const AUDIT_TAB = { javaScriptEnabled: true, bypassCSP: true };

/** The minified build, because every page has to parse it. */
const AXE_SCRIPT = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

const validator = new HtmlValidate({ root: true, extends: ["html-validate:recommended"] });

/** What is invalid in a page, and any script, style or frame that it has. */
export async function markupFaults(page: Page): Promise<string[]> {
  const { results } = await validator.validateString(page.html);
  const messages = results.flatMap((result) => result.messages);
  return [
    ...messages.map(({ ruleId, message, selector }) => `${ruleId}: ${message} (${selector})`),
    ...["script", "style", "iframe"].filter((tag) => page.first(tag)),
  ];
}

/** What keeps a page from being used on a phone in the light, or read on a desktop in the dark. */
export async function accessFaults(tab: Tab, page: Page): Promise<string[]> {
  const onPhone = [...(await layoutFaults(tab, page)), ...(await axeViolations(tab))];
  await tab.setViewportSize(DESKTOP);
  await tab.emulateMedia({ colorScheme: "dark" });
  return [...onPhone, ...(await axeViolations(tab, { runOnly: COLOUR_RULES }))];
}

/** Shows a page on a phone, and gives what is too wide for it or too small to tap. */
export async function layoutFaults(tab: Tab, { response, html }: Page): Promise<string[]> {
  await tab.setViewportSize(PHONE);
  await tab.emulateMedia({ colorScheme: "light" });
  const send = (route) => route.fulfill({ contentType: "text/html", body: html });
  await tab.route(response.url, send, { times: 1 });
  await tab.goto(response.url);
  const width = await tab.evaluate("document.documentElement.scrollWidth");
  return [...(width === PHONE.width ? [] : [`${width} px wide`]), ...(await smallTargets(tab))];
}

/** What axe finds in the page that a tab is showing. */
export async function axeViolations(tab: Tab, options: axe.RunOptions = {}): Promise<string[]> {
  if (await tab.evaluate("typeof axe === 'undefined'")) await tab.evaluate(AXE_SCRIPT);
  const run = `axe.run(${JSON.stringify({ resultTypes: ["violations"], ...options })})`;
  const found = await tab.evaluate<axe.Result[]>(`${run}.then(({ violations }) => violations)`);
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The controls under 44 px either way. A link inside a sentence is no control, and nine squares of a board cannot be that wide on a phone. */
function smallTargets(tab: Tab): Promise<string[]> {
  return tab
    .locator("button:not(.spot, .move, [hidden]), .alone, .button, input[type=text], .option")
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => `too small: ${control.outerHTML}`),
    );
}
