import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { TAGS, TEXT_STYLES } from "../../src/engine/node.js";
import { renderMarkup } from "../../src/web/render/markup.js";
import { Html } from "../support/html.js";
import { startSite } from "../support/site.js";
import { AUDIT_TAB, accessFaults, markupFaults } from "./audit.js";
import { CHROMIUM, useChromium } from "./chromium.js";
import { SPECIMEN } from "./example-games.js";
import { STORY_SPECIMEN } from "./example-stories.js";
import { EXAMPLE_GAMES, EXAMPLES } from "./examples.js";

/** What a page and the stylesheet may weigh together, gzipped. */
const MAX_BYTES = 15_000;

const examples = Object.entries(EXAMPLES);

describe("the markup", () => {
  it.each(examples)("of %s is valid and light, and has no script", async (_, reach) => {
    const site = await startSite(EXAMPLE_GAMES);
    const page = await reach(site);
    const { headers } = await fetch(`${site.address}/style.css`);
    const stylesheetBytes = Number(headers.get("content-length"));
    expect(page.status).not.toBe(500);
    expect(await markupFaults(page)).toEqual([]);
    expect(gzipSync(page.html).length + stylesheetBytes).toBeLessThan(MAX_BYTES);
  });

  it("of the example book and story has every tag and look that a game can use", () => {
    const specimen = new Html(renderMarkup([...SPECIMEN, ...STORY_SPECIMEN]));
    expect(TAGS.filter((tag) => !specimen.first(tag))).toEqual([]);
    expect(TEXT_STYLES.filter((look) => !specimen.first("*", { class: `look-${look}` }))).toEqual(
      [],
    );
  });
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  const openTab = useChromium();

  it.each(examples)("%s fits a phone, and passes axe in light and dark", async (_, reach) => {
    const page = await reach(await startSite(EXAMPLE_GAMES));
    expect(await accessFaults(await openTab(AUDIT_TAB), page)).toEqual([]);
  });
});
