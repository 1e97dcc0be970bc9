import fc from "fast-check";
import "../../../support/seed.js";
import { expect } from "vitest";
import { fail, StoryError } from "../../../../src/games/twine/harlowe/story-error.js";
import {
  makeDatamap,
  makeDataset,
} from "../../../../src/games/twine/harlowe/values/collections.js";
import type {
  CallableLambda,
  Runtime,
} from "../../../../src/games/twine/harlowe/values/runtime.js";
import { escapeInput } from "../../../../src/games/twine/harlowe/values/text.js";
import {
  type CodeValue,
  type Datamap,
  type DatamapKey,
  type Datatype,
  type HarloweColour,
  HarloweValueSchema,
  type HookName,
  type Value,
} from "../../../../src/games/twine/harlowe/values/value.js";

const lambdaWith = (
  clauses: CallableLambda["clauses"],
  parts: Partial<CallableLambda>,
): CallableLambda => ({
  clauses,
  passes: () => true,
  via: (item) => item,
  ...parts,
});
const isBig = (item: Value) => typeof item === "number" && item > 2;
const sum = (item: Value, _: number, made?: Value) =>
  typeof item === "number" && typeof made === "number" ? item + made : fail("Not numbers.");

const LAMBDAS = {
  "where big": lambdaWith(["where"], { passes: isBig }),
  "via pos": lambdaWith(["via"], { via: (_, position) => position }),
  "via backwards": lambdaWith(["via"], { via: (_, position) => -position }),
  "via label": lambdaWith(["via"], { via: (_, position) => `#${position}` }),
  "via pos where big": lambdaWith(["via", "where"], {
    passes: isBig,
    via: (_, position) => position,
  }),
  "making sum": lambdaWith(["making", "via"], { via: sum }),
  "making sum where big": lambdaWith(["making", "via", "where"], { passes: isBig, via: sum }),
};
type LambdaName = keyof typeof LAMBDAS;

/** It has one move's budget, always rolls the highest side, and remembers each die. */
export function newCaller(): Runtime & { readonly dice: number[] } {
  let budget = 300_000;
  const dice: number[] = [];
  return {
    dice,
    spend(units) {
      budget -= units;
      if (!(budget >= 0)) fail("Out of budget.");
    },
    pick(sides) {
      dice.push(sides);
      return sides - 1;
    },
    lambda: ({ source }) => LAMBDAS[source as LambdaName],
  };
}

export const lambda = (source: LambdaName): CodeValue => ({ type: "lambda", source });
export const dm = (fields: Record<string, Value>): Datamap => ({
  type: "datamap",
  entries: Object.entries(fields),
});
export const ds = (...items: Value[]) => makeDataset(items, newCaller());
export const type = (name: string): Datatype => ({ type: "datatype", name });
export const many = (name: string): Datatype => ({ ...type(name), spread: true });
export const p = (name: string, ...args: Value[]): Datatype => ({ ...type(name), args });
export const rgb = (red: number, green: number, blue: number, opacity = 1): HarloweColour => ({
  type: "colour",
  rgba: [red, green, blue, opacity],
});
export const hook = (name: string, ...parts: DatamapKey[]): HookName => ({
  type: "hook name",
  names: parts.length > 0 ? parts.map((only) => ({ name, only })) : [{ name }],
});
export const changer = (...names: string[]): Value => ({
  type: "changer",
  calls: names.map((name) => ({ name, args: [] })),
});

/** A pattern stands for an author's error with such a message. */
export type Outcome = Value | RegExp;

export function expectOutcome(work: () => unknown, expected: Outcome): void {
  const outcome = attempt(work);
  if (!(expected instanceof RegExp)) expect(outcome).toEqual(expected);
  else expect(outcome instanceof StoryError ? outcome.message : outcome).toMatch(expected);
}

export function expectSavableOrRefused(work: () => unknown): void {
  const outcome = attempt(work);
  if (outcome instanceof StoryError) return;
  expect(HarloweValueSchema.parse(JSON.parse(JSON.stringify(outcome)))).toEqual(outcome);
}

function attempt(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    if (error instanceof StoryError) return error;
    throw error;
  }
}

export const anyNumber = fc.oneof(
  fc.integer({ min: -3, max: 6 }),
  fc.constantFrom(0, 1, 0.5, -0.25, 5e-324, 255, 1e9, 1e308, -1e308),
);
export const anyString = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."aB 0#,.-😀", escapeInput("-")), maxLength: 6 }),
  fc.constantFrom("1st", "last", "2ndto9th", "length", "random", "links", "s", "lch", "mono", "-0"),
);
export const anyColour = fc.constantFrom(rgb(0, 0, 0, 0), rgb(255, 255, 255), rgb(230, 25, 25));
export const anyLambda = fc.constantFrom(...(Object.keys(LAMBDAS) as LambdaName[])).map(lambda);

export const { anyValue } = fc.letrec<{ anyValue: Value; items: Value[] }>((tie) => ({
  items: fc.array(tie("anyValue"), { maxLength: 3 }),
  anyValue: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(anyNumber, anyString),
    fc.oneof(fc.boolean(), anyColour, anyLambda, fc.constantFrom(hook("a"), changer("b"))),
    fc.constantFrom(type("num"), type("str"), many("alnum"), p("p-many", 0, p("p-opt", "a"))),
    tie("items"),
    tie("items").map((items) => ds(...items)),
    fc
      .array(fc.tuple(anyString, tie("anyValue")), { maxLength: 3 })
      .map((entries) => makeDatamap(entries, newCaller())),
  ),
}));
