import { fail } from "../story-error.js";
import { describeValue } from "./describe.js";
import { type CallableLambda, costOfValue, type Runtime } from "./runtime.js";
import { type CodeValue, type DatamapKey, hasType, isArray, type Value } from "./value.js";

/** The values given to a macro, to be taken in order. One of the wrong kind is the author's error. */
export class MacroArguments {
  /** Such as "(either:)". */
  readonly macro: string;
  readonly #values: readonly Value[];
  #taken = 0;

  constructor(name: string, values: readonly Value[]) {
    this.macro = `(${name}:)`;
    this.#values = values;
  }

  next<T extends Value>(kind: ParameterType<T>): T {
    const value = this.#values[this.#taken++];
    if (value === undefined) return fail(`${this.macro} needs another value: ${kind.description}.`);
    if (kind.has(value)) return value;
    return fail(
      `Value ${this.#taken} of ${this.macro} is ${describeValue(value)}, not ${kind.description}.`,
    );
  }

  /** Takes the next value only if it is of this kind. */
  optional<T extends Value>(kind: ParameterType<T>): T | undefined {
    const value = this.#values[this.#taken];
    return value !== undefined && kind.has(value) ? this.next(kind) : undefined;
  }

  rest<T extends Value>(kind: ParameterType<T>, least = 0): T[] {
    const length = Math.max(least, this.#values.length - this.#taken);
    return Array.from({ length }, () => this.next(kind));
  }

  finish(): void {
    const extra = this.#values[this.#taken];
    if (extra !== undefined) fail(`${this.macro} has no use for ${describeValue(extra)}.`);
  }
}

/** A sort of value that a macro asks for. */
export interface ParameterType<T extends Value> {
  /** As in "should be a whole number". */
  readonly description: string;
  has(value: Value): value is T;
}

export function parameterType<T extends Value>(
  noun: string,
  test: (value: Value) => boolean,
): ParameterType<T> {
  return { description: noun, has: (value): value is T => test(value) };
}

export function unionType<A extends Value, B extends Value>(
  a: ParameterType<A>,
  b: ParameterType<B>,
): ParameterType<A | B> {
  return parameterType(
    `${a.description} or ${b.description}`,
    (value) => a.has(value) || b.has(value),
  );
}

type Tag = Extract<Value, { type: string }>["type"];

const taggedType = <T extends Tag>(type: T) =>
  parameterType<Extract<Value, { type: string }> & { type: T }>(`a ${type}`, (value) =>
    hasType(value, type),
  );

export const ANY_VALUE = parameterType<Value>("a value", () => true);
export const NUMBER = parameterType<number>("a number", (value) => typeof value === "number");
export const INTEGER = parameterType<number>("a whole number", Number.isInteger);
export const STRING = parameterType<string>("a string", (value) => typeof value === "string");
export const BOOLEAN = parameterType<boolean>("a boolean", (value) => typeof value === "boolean");
export const ARRAY = parameterType<readonly Value[]>("an array", isArray);
export const DATAMAP_KEY: ParameterType<DatamapKey> = unionType(STRING, NUMBER);
export const DATAMAP = taggedType("datamap");
export const COLOUR = taggedType("colour");
export const DATATYPE = taggedType("datatype");
export const HOOK_NAME = taggedType("hook name");
export const CHANGER = taggedType("changer");
export const LAMBDA = taggedType("lambda");
export const CODE_HOOK = taggedType("code hook");
export const BINDING = taggedType("binding");

export const NON_NEGATIVE_INTEGER = parameterType<number>(
  "a whole number from 0 up",
  (value) => INTEGER.has(value) && value >= 0,
);
export const STRING_OR_PATTERN = unionType(STRING, DATATYPE);

/** Takes a string, and pays for reading it. */
export function takeString(args: MacroArguments, caller: Runtime): string {
  const text = args.next(STRING);
  caller.spend(costOfValue(text));
  return text;
}

/** Each use of a lambda, with the clauses that it must have and those that it may. */
const LAMBDA_SIGNATURES = {
  test: { needs: [], allows: ["where"], example: "_x where _x > 1" },
  convert: { needs: ["via"], allows: ["via"], example: "_x via _x + 1" },
  alter: { needs: ["via"], allows: ["via", "where"], example: "_x via _x + 1" },
  fold: {
    needs: ["making", "via"],
    allows: ["making", "via", "where"],
    example: "_x making _sum via _sum + _x",
  },
} satisfies Record<
  string,
  { needs: CallableLambda["clauses"]; allows: CallableLambda["clauses"]; example: string }
>;

export function requireLambda(
  use: keyof typeof LAMBDA_SIGNATURES,
  source: CodeValue,
  args: MacroArguments,
  caller: Runtime,
): CallableLambda {
  const { needs, allows, example } = LAMBDA_SIGNATURES[use];
  const lambda = caller.lambda(source);
  const fits =
    needs.every((clause) => lambda.clauses.includes(clause)) &&
    lambda.clauses.every((clause) => allows.some((allowed) => allowed === clause));
  return fits ? lambda : fail(`${args.macro} needs another sort of lambda, such as "${example}".`);
}
