import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import type { Page as Tab } from "playwright-core";
import type { Page } from "../support/client.js";
import { DESKTOP, PHONE } from "./chromium.js";

/** axe-core is a script, so it needs a tab in which scripts can run. */
export const AUDIT_TAB = { javaScriptEnabled: true, bypassCSP: true };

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

/** What keeps a page from being used on a phone in the light, or on a desktop in the dark. */
export async function accessFaults(tab: Tab, page: Page): Promise<string[]> {
  const onPhone = await phoneFaults(tab, page);
  await tab.setViewportSize(DESKTOP);
  await tab.emulateMedia({ colorScheme: "dark" });
  return [...onPhone, ...(await violations(tab))];
}

/** The faults that a translation can bring. Colours are the same in every language, and slow to check. */
export function translationFaults(tab: Tab, page: Page): Promise<string[]> {
  return phoneFaults(tab, page, { "color-contrast": { enabled: false } });
}

async function phoneFaults(tab: Tab, { response, html }: Page, rules = {}): Promise<string[]> {
  await tab.setViewportSize(PHONE);
  await tab.emulateMedia({ colorScheme: "light" });
  await tab.route(
    response.url,
    (route) => route.fulfill({ contentType: "text/html", body: html }),
    {
      times: 1,
    },
  );
  await tab.goto(response.url);
  await tab.evaluate(axe.source);
  const width = await tab.evaluate("document.documentElement.scrollWidth");
  return [
    ...(width === PHONE.width ? [] : [`${width} px wide`]),
    ...(await smallTargets(tab)),
    ...(await violations(tab, rules)),
  ];
}

async function violations(tab: Tab, rules = {}): Promise<string[]> {
  const options = JSON.stringify({ resultTypes: ["violations"], rules });
  const found = await tab.evaluate<axe.Result[]>(
    `axe.run(${options}).then((results) => results.violations)`,
  );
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
