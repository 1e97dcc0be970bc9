import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import type { Page as Tab } from "playwright-core";
import { describe, expect, it } from "vitest";
import { TAGS } from "../../src/engine/node.js";
import { markup } from "../../src/web/markup.js";
import type { Page } from "../support/client.js";
import { Html } from "../support/html.js";
import { startSite } from "../support/site.js";
import { CHROMIUM, DESKTOP, PHONE, useChromium } from "./chromium.js";
import { SPECIMEN } from "./example-games.js";
import { EXAMPLE_GAMES, EXAMPLES } from "./examples.js";

/** What a page and the stylesheet may weigh together, gzipped. */
const MAX_BYTES = 15_000;

const examples = Object.entries(EXAMPLES);

describe("the markup", () => {
  const validator = new HtmlValidate({ root: true, extends: ["html-validate:recommended"] });

  it.each(examples)("of %s is valid and light, and has no script", async (_, reach) => {
    const site = await startSite(EXAMPLE_GAMES);
    const page = await reach(site);
    const { headers } = await fetch(`${site.address}/style.css`);
    const stylesheetBytes = Number(headers.get("content-length"));
    expect(page.status).not.toBe(500);
    const { results } = await validator.validateString(page.html);
    const messages = results.flatMap((result) => result.messages);
    expect(messages.map(({ ruleId, message }) => `${ruleId}: ${message}`)).toEqual([]);
    expect(["script", "style", "iframe"].flatMap((tag) => page.all(tag))).toEqual([]);
    expect(gzipSync(page.html).length + stylesheetBytes).toBeLessThan(MAX_BYTES);
  });

  it("of the example book has every tag that a game can use", () => {
    const specimen = new Html(markup(SPECIMEN));
    expect(TAGS.filter((tag) => !specimen.first(tag))).toEqual([]);
  });
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const openTab = useChromium();

  /** axe-core is a script, so it needs a tab in which scripts can run. */
  async function openForAudit({ response, html }: Page): Promise<Tab> {
    const tab = await openTab({ javaScriptEnabled: true, bypassCSP: true, viewport: PHONE });
    await tab.route(response.url, (route) =>
      route.fulfill({ contentType: "text/html", body: html }),
    );
    await tab.goto(response.url);
    await tab.evaluate(axe.source);
    return tab;
  }

  it.each(examples)("%s fits a phone, and passes axe in light and dark", async (_, reach) => {
    const tab = await openForAudit(await reach(await startSite(EXAMPLE_GAMES)));
    expect(await tab.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.width);
    expect(await smallTargets(tab)).toEqual([]);
    expect(await violations(tab)).toEqual([]);

    await tab.setViewportSize(DESKTOP);
    await tab.emulateMedia({ colorScheme: "dark" });
    expect(await violations(tab)).toEqual([]);
  });
});

async function violations(tab: Tab): Promise<string[]> {
  const found = await tab.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then((results) => results.violations)",
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The controls under 44 px either way. A link inside a sentence is no control. */
function smallTargets(tab: Tab): Promise<string[]> {
  return tab
    .locator("button, .button, input[type=text], .option")
    .evaluateAll((controls) =>
      controls
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML),
    );
}
