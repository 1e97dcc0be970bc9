import fc from "fast-check";
import { expect, it } from "vitest";
import {
  isHashedFileName,
  keyFromFileName,
  recordFileName,
} from "../../src/store/lowdb/file-name.js";
import { AWKWARD_KEYS } from "./contract.js";

const anyKey = fc.oneof(
  fc.constantFrom(...AWKWARD_KEYS),
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."aA1 .~-/") }),
);

it.each(["ada", "ada lovelace", "r2-d2", "__proto__", "conrad", "com10"])(
  "names %j plainly",
  (key) => expect(recordFileName(key)).toBe(`${key}.json`),
);

it.each([
  ["../x", "x"],
  ["con", "con"],
  ["com1", "com1"],
  ["nul.txt", "nul-txt"],
  ["ada.", "ada"],
  ["ada\n", "ada"],
  ["Ada", "ada"],
  ["Zoë Brontë", "zoe-bronte"],
  ["迷路", "record"],
  ["x".repeat(65), "x".repeat(24)],
])("names %j by the slug %j and a hash", (key, slug) => {
  expect(recordFileName(key)).toMatch(new RegExp(`^${slug}~[0-9a-f]{32}\\.json$`));
});

it("never changes a name, or saved records would be lost", () => {
  expect(recordFileName("zoë")).toBe("zoe~c2e4db5f961f7c2798bc26cb8d497b5d.json");
});

it("gives any key a short, portable name that a listing recognises", () => {
  fc.assert(
    fc.property(anyKey, (key) => {
      const name = recordFileName(key);
      expect(name).toMatch(/^[a-z0-9_-][a-z0-9_ ~-]{0,63}\.json$/);
      expect(keyFromFileName(name)).toBe(isHashedFileName(name) ? undefined : key);
    }),
  );
});

it("gives no two keys one name, even when one is spelled like the other's name", () => {
  fc.assert(
    fc.property(fc.array(anyKey), (some) => {
      const keys = new Set([
        ...some,
        ...some.map((key) => recordFileName(key).replace(".json", "")),
      ]);
      expect(new Set([...keys].map(recordFileName)).size).toBe(keys.size);
    }),
  );
});
