import { describe, expect, it } from "vitest";
import { loadLanguage } from "../../src/runtime/load-language.js";
import { PASSWORD, serveSchoolWith, signedIn } from "../support/admin.js";
import { CAVERN_WIN } from "../support/cavern.js";
import { startMatchSite } from "../support/matches.js";
import { startSite } from "../support/site.js";
import { ADMIN_EXAMPLES } from "./admin-examples.js";
import { RIVER } from "./admin-lesson.js";
import { AUDIT_TAB, axeViolations, layoutFaults } from "./audit.js";
import { CHROMIUM, click, endingOf, enter, PHONE, press, useChromium, walk } from "./chromium.js";
import { EXAMPLE_GAMES, EXAMPLES } from "./examples.js";
import { MATCH_EXAMPLES } from "./match-examples.js";

const basePath = "/school/games";

describe.skipIf(!CHROMIUM).each(["fr", "ar"])(
  "in %s under a path, with no JavaScript",
  (locale) => {
    const openTab = useChromium();
    const t = (key, args?) => loadLanguage(locale).format({ key, args });

    /** A phone whose browser asks for the language. Anything that it cannot load fails the test. */
    async function openPhone(url) {
      const tab = await openTab({ locale, viewport: PHONE });
      tab.on("response", (response) =>
        expect.soft(response.status(), response.url()).not.toBe(404),
      );
      await tab.goto(url);
      return tab;
    }

    it("the cavern is won, on a compass that is not mirrored", async () => {
      const tab = await openPhone((await serveSchoolWith({ basePath })).address);
      await enter(tab, "seeker", "Ada");
      await click(tab, "The OOP Cavern");
      const [west, east] = await Promise.all(
        [".west", ".east"].map((way) => tab.locator(`.compass ${way}`).boundingBox()),
      );
      expect(west.x).toBeLessThan(east.x);
      await walk(tab, CAVERN_WIN);
      expect(await tab.locator(".finish h2").innerText()).toBe(t("finish.win"));

      await tab.getByLabel(t("footer.language")).selectOption("en");
      await click(tab, t("footer.change"));
      expect(await tab.locator(".finish h2").innerText()).toBe("You have won!");
    });

    it("a match is played by way of its invitation", async () => {
      const host = await openPhone((await serveSchoolWith({ basePath })).address);
      await enter(host, "seeker", "Ada");
      await click(host, t("rpsls.title"));
      await host.locator('input[name="best-of"][value="1"]').check();
      await click(host, t("match.start"));

      const guest = await openPhone(await host.locator("#invitation").innerText());
      await click(guest, t("match.signInToJoin"));
      await enter(guest, "seeker", "سامي");
      await click(guest, t("home.toMatch"));
      await press(guest, "command", "join");
      await click(guest, t("gesture.rock"));
      await click(host, t("match.waitForRival"));
      await click(host, t("gesture.paper"));
      expect(await host.locator(".status p").innerText()).toBe(t("match.youWon"));
    });

    it("a lesson is given, from the cards to the board", async () => {
      const teacher = await openPhone(`${(await serveSchoolWith({ basePath })).address}/admin`);
      await enter(teacher, "password", PASSWORD);
      await click(teacher, t("admin.games"));
      await teacher.getByLabel(t("games.text")).fill(RIVER);
      await click(teacher, t("games.addText"));
      await click(teacher, t("admin.seekers"));
      await teacher.locator("#field-names").fill("Zoé");
      await enter(teacher, "group", "7B");
      await click(teacher, t("enrol.submit"));

      const pupil = await openPhone(await teacher.locator(".address bdi").innerText());
      await pupil.locator("#field-seeker").fill("Zoé");
      await enter(pupil, "secret", await teacher.locator(".words").innerText());
      await click(pupil, "The River");
      await walk(pupil, "hail-the-ferry");
      await enter(pupil, "answer", "keyboard");
      expect(await pupil.locator(".fault").innerText()).toBe(
        t("answer.wrong", { answer: "keyboard" }),
      );

      await click(teacher, t("admin.board"));
      await click(teacher, "The River");
      await Promise.all([teacher.waitForEvent("load"), teacher.locator(".place button").click()]);
      await pupil.goto(pupil.url());
      expect(await pupil.locator(".news").innerText()).toContain(t("news.letPast"));
      await walk(pupil, "cross walk-home");
      expect(await endingOf(pupil)).toBe("win");
      await teacher.reload();
      expect(await teacher.locator("tbody .badge").innerText()).toBe(t("result.won"));
    });
  },
);

/** Colours are the same in every language, and are the slowest thing for axe to check. */
const WITHOUT_COLOURS = { rules: { "color-contrast": { enabled: false } } };

// German has the longest words. Arabic runs the other way, so axe checks its pages too.
describe.skipIf(!CHROMIUM).each(["de", "ar"])("in %s", { timeout: 300_000 }, (language) => {
  const openTab = useChromium();
  const faultsOf = async (tab, page) => [
    ...(await layoutFaults(tab, page)),
    ...(language === "ar" ? await axeViolations(tab, WITHOUT_COLOURS) : []),
  ];

  it("every page of play can be used on a phone", async () => {
    const tab = await openTab(AUDIT_TAB);
    for (const [name, reach] of Object.entries(EXAMPLES)) {
      const page = await reach(await startSite(EXAMPLE_GAMES, [], { language }));
      expect.soft(await faultsOf(tab, page), name).toEqual([]);
    }
    for (const [name, reach] of Object.entries(MATCH_EXAMPLES)) {
      const page = await reach(await startMatchSite([], { language }));
      expect.soft(await faultsOf(tab, page), name).toEqual([]);
    }
  });

  it("every admin page can be used on a phone", async () => {
    const admin = await signedIn((await serveSchoolWith({ language })).address);
    const tab = await openTab(AUDIT_TAB);
    await tab
      .context()
      .addCookies([...admin.cookies].map(([name, value]) => ({ name, value, url: admin.address })));
    for (const [name, reach] of Object.entries(ADMIN_EXAMPLES)) {
      expect.soft(await faultsOf(tab, await reach(admin)), name).toEqual([]);
    }
  });
});
