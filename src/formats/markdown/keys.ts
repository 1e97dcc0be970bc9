import type { ItemUse } from "./item-register.js";

/** How often a key may stand under one heading, and what its value is. */
export type KeyKind = "single" | "repeated" | "list" | ItemUse;

export type Keys = ReadonlyMap<string, KeyKind>;

const keys = (table: Record<string, KeyKind>): Keys => new Map(Object.entries(table));

const PLACE = {
  adds: "given",
  "adds once": "given",
  removes: "named",
  requires: "tested",
  "excluded by": "tested",
  lesson: "repeated",
  question: "single",
  answer: "repeated",
  hint: "repeated",
  option: "repeated",
  within: "single",
  match: "single",
  reward: "given",
  was: "repeated",
} as const;

/** The keys of each kind of section. A kind that is a use of items takes a list of items. */
export const KEYS = {
  title: keys({
    start: "single",
    goal: "list",
    author: "single",
    language: "single",
    undo: "single",
    hidden: "named",
    format: "single",
  }),
  page: keys({ ...PLACE, ending: "single" }),
  cell: keys({ ...PLACE, trap: "single" }),
  quest: keys({
    objective: "repeated",
    needs: "single",
    after: "repeated",
    reward: "given",
    achievement: "repeated",
    enabled: "single",
  }),
};

export type SectionKind = keyof typeof KEYS;
