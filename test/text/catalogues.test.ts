import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, it } from "vitest";
import { lettersOf } from "../../src/accounts/secret-words.js";
import { listLanguageTags, loadLanguage } from "../../src/runtime/load-language.js";
import { ENGLISH_CATALOGUE } from "../../src/text/english.js";

const KEYS = Object.keys(ENGLISH_CATALOGUE);
const TRANSLATED = listLanguageTags().filter((tag) => tag !== "en");

const readCatalogue = (tag) => JSON.parse(readFileSync(`languages/${tag}.json`, "utf8"));

function readAll(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending) && !file.endsWith("english.ts"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
}

const TEMPLATES = readAll("views", ".ejs");
const SOURCE = readAll("src", ".ts") + TEMPLATES;

/** The elements of a message, with those inside its tags and branches. */
function elementsOf(text) {
  const elements = [...new IntlMessageFormat(text, "en").getAst()];
  for (const { children = [], options = {} } of elements) {
    elements.push(...children, ...Object.values(options).flatMap(({ value }) => value));
  }
  return elements;
}

/** By the parser's numbers. A language may need a plural where English shows a bare number. */
const KINDS = { 1: "text", 2: "number", 5: "select", 6: "number", 8: "tag" };

/** Each argument and tag with its kind, and a `select` with its branches. */
function signatureOf(text) {
  const parts = elementsOf(text).flatMap(({ type, value, options }) => {
    const branches = KINDS[type] === "select" ? Object.keys(options).sort() : [];
    return KINDS[type] ? [[KINDS[type], value, ...branches].join(" ")] : [];
  });
  return [...new Set(parts)].sort();
}

describe("the English catalogue", () => {
  it("has no key that nothing uses", () => {
    // A key may be put together, as in `compass.${way}`. Its last part is then written somewhere.
    const isUsed = (key) => {
      const [group, name] = key.split(".");
      const isBuilt = SOURCE.includes(`\`${group}.\${`);
      const word = new RegExp(`\\b${name.replace("-", "[- ]")}\\b`);
      return SOURCE.includes(`"${key}"`) || (isBuilt && word.test(SOURCE));
    };
    expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
  });

  // The compiler checks these two for the source, but it does not read templates.
  it("has every key that a template names", () => {
    const groups = new Set(KEYS.map((key) => key.split(".")[0]));
    const named = [...TEMPLATES.matchAll(/(\b(?:t|html)\()?"(([a-zA-Z]+)\.[\w-]+)"/g)]
      .filter(([, call, , group]) => call || groups.has(group))
      .map(([, , key]) => key)
      .filter((key) => !key.endsWith(".png"));
    expect(named.length).toBeGreaterThan(200);
    expect(named.filter((key) => !KEYS.includes(key))).toEqual([]);
  });

  it("gets from each template the arguments that a message needs", () => {
    const calls = [...TEMPLATES.matchAll(/\b(?:t|html)\("([\w.-]+)"(?:\)|, \{(.*?)\}\))/g)];
    const missing = calls.flatMap(([, key, given = ""]) =>
      signatureOf(ENGLISH_CATALOGUE[key])
        .map((part) => part.split(" "))
        .filter(([kind, name]) => kind !== "tag" && !new RegExp(`(^|,) ${name}\\b`).test(given))
        .map(([, name]) => `${key}: ${name}`),
    );
    expect(missing).toEqual([]);
  });
});

describe.each(TRANSLATED)("the catalogue %s", (tag) => {
  const catalogue = readCatalogue(tag);

  it("has the same keys as English", () => {
    expect(Object.keys(catalogue).sort()).toEqual(KEYS.toSorted());
  });

  it("has the same arguments and tags in each message", () => {
    const signatures = (messages) =>
      Object.fromEntries(
        Object.keys(catalogue).map((key) => [key, signatureOf(messages[key] ?? "")]),
      );
    expect(signatures(catalogue)).toEqual(signatures(ENGLISH_CATALOGUE));
  });

  it("loses no argument to an apostrophe, which ICU takes for a quote", () => {
    const hasLoss = (text) =>
      elementsOf(text).some(({ type, value }) => type === 0 && /[{}<]/.test(value));
    expect(Object.keys(catalogue).filter((key) => hasLoss(catalogue[key]))).toEqual([]);
  });
});

describe.each(listLanguageTags())("the secret words of %s", (tag) => {
  const { secretWords } = loadLanguage(tag);

  it("are many, and all differ even without their accents", () => {
    expect(secretWords.length).toBeGreaterThanOrEqual(400);
    const letters = secretWords.map(lettersOf);
    expect(letters.filter((word, index) => letters.indexOf(word) !== index)).toEqual([]);
  });

  it("are short, and have only small letters", () => {
    expect(secretWords.filter((word) => !/^[\p{Ll}\p{Lo}]{2,9}$/u.test(word))).toEqual([]);
  });
});
