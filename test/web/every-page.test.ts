// Every example page, in a pseudo-language and under a base path. A word that skipped the catalogue
// shows up as Latin letters, and an address that skipped `url` lacks the path.
import { describe, expect, it, vi } from "vitest";
import { ENGLISH_CATALOGUE } from "../../src/text/english.js";
import { Language } from "../../src/text/language.js";
import { ADMIN_EXAMPLES } from "../browser/admin-examples.js";
import { EXAMPLE_GAMES, EXAMPLES } from "../browser/examples.js";
import { MATCH_EXAMPLES } from "../browser/match-examples.js";
import { serveSchoolWith, signedIn } from "../support/admin.js";
import { startMatchSite } from "../support/matches.js";
import { startSite } from "../support/site.js";

/** Russian only lends its "and" to lists. Right to left, every argument is set off by isolates. */
const SITE = { language: "ru", basePath: "/school/games" };

vi.mock("../../src/runtime/load-language.js", () => ({
  listLanguageTags: () => ["ru"],
  loadLanguage: (tag) =>
    new PseudoLanguage(tag, {
      ...ENGLISH_CATALOGUE,
      "language.name": "Ж",
      "language.direction": "rtl",
    }),
}));

// A worker thread would look for this language's file, so quizzes are read here.
vi.mock("../../src/editor/questions/question-threads.js", async (original) => ({
  ...(await original()),
  importQuizInThread: (await import("../../src/formats/quiz/maker/import-quiz.js")).importQuiz,
}));

/** Writes the English catalogue with Cyrillic letters. */
class PseudoLanguage extends Language {
  write(message, writer) {
    const toCyrillic = (text) =>
      text.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(letter.toLowerCase().charCodeAt(0) + 975),
      );
    const plain = {
      literal: String,
      argument: (text) => `\u2068${text}\u2069`,
      tag: (_, inside) => inside,
    };
    const { literal, ...rest } = writer ?? plain;
    return super.write(message, { ...rest, literal: (text) => literal(toCyrillic(text)) });
  }
}

/** An element that is marked as holding someone else's words, or a name, or an address. */
function holdsOthersWords(element) {
  const lang = element.attribute("lang") ?? "ru";
  const isMarked = lang !== "ru" || element.attribute("dir") === "auto";
  const isData = ["secret", "invitation"].includes(element.attribute("id"));
  return isMarked || isData || ["head", "bdi", "code", "pre", "select"].includes(element.tag);
}

/** The site's English sentences, which must not hide inside a game's text either. */
const SENTENCES = Object.values(ENGLISH_CATALOGUE).filter((text) =>
  /^[^{<]+ [^{<]+ [^{<]+\.$/.test(text),
);

function strayEnglish(page) {
  const labels = page
    .all("*")
    .filter((element) => !["input", "textarea", "select", "img"].includes(element.tag))
    .flatMap((element) =>
      ["aria-label", "data-label"].map((name) => element.attribute(name) ?? ""),
    );
  const text = [page.textOutside(holdsOthersWords), ...labels].join(" ");
  const words = text.replace(/\u2068[^\u2069]*\u2069/g, "").match(/[a-z]{2,}/gi) ?? [];
  return [
    ...words.filter((word) => word !== "statemaze"),
    ...SENTENCES.filter((sentence) => page.all("*").some((element) => element.text === sentence)),
  ];
}

function strayAddresses(page) {
  return page
    .all("*")
    .flatMap((element) => ["href", "src", "action"].map((name) => element.attribute(name) ?? ""))
    .filter((address) => address.startsWith("/") && !address.startsWith(`${SITE.basePath}/`));
}

/** Reaches a page, and gives what is stray in it and in the redirects and cookies on the way. */
async function straysOf(reach) {
  const requests = vi.spyOn(globalThis, "fetch");
  const page = await reach();
  const responses = await Promise.all(requests.mock.results.map(({ value }) => value));
  const headers = responses.flatMap(({ headers }) =>
    [headers.get("location") ?? [], headers.getSetCookie()].flat(),
  );
  return [
    ...(page.status === 500 ? ["status 500"] : []),
    ...strayEnglish(page),
    ...strayAddresses(page),
    ...headers.filter((header) => !decodeURIComponent(header).includes(SITE.basePath)),
  ];
}

describe("no stray English and no stray address", () => {
  it.each(Object.entries(EXAMPLES))("is in %s", async (_, reach) => {
    const site = await startSite(EXAMPLE_GAMES, [], SITE);
    expect(await straysOf(() => reach(site))).toEqual([]);
  });

  it.each(Object.entries(MATCH_EXAMPLES))("is in %s", async (_, reach) => {
    const site = await startMatchSite([], SITE);
    expect(await straysOf(() => reach(site))).toEqual([]);
  });

  it("is in any of the admin's pages", { timeout: 300_000 }, async () => {
    const admin = await signedIn((await serveSchoolWith(SITE)).address);
    for (const [name, reach] of Object.entries(ADMIN_EXAMPLES)) {
      expect.soft(await straysOf(() => reach(admin)), name).toEqual([]);
    }
  });
});
