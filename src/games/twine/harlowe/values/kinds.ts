import { is, isArray, type Key, type Value } from "./value.js";

/** A sort of value that a macro asks for. */
export interface Kind<T extends Value> {
  /** As in "should be a whole number". */
  readonly noun: string;
  has(value: Value): value is T;
}

export function kind<T extends Value>(noun: string, test: (value: Value) => boolean): Kind<T> {
  return { noun, has: (value): value is T => test(value) };
}

export function either<A extends Value, B extends Value>(a: Kind<A>, b: Kind<B>): Kind<A | B> {
  return kind(`${a.noun} or ${b.noun}`, (value) => a.has(value) || b.has(value));
}

type Tag = Extract<Value, { type: string }>["type"];

const tagged = <T extends Tag>(type: T) =>
  kind<Extract<Value, { type: string }> & { type: T }>(`a ${type}`, (value) => is(value, type));

export const ANYTHING = kind<Value>("a value", () => true);
export const NUMBER = kind<number>("a number", (value) => typeof value === "number");
export const WHOLE = kind<number>("a whole number", Number.isInteger);
export const STRING = kind<string>("a string", (value) => typeof value === "string");
export const BOOLEAN = kind<boolean>("a boolean", (value) => typeof value === "boolean");
export const ARRAY = kind<readonly Value[]>("an array", isArray);
export const KEY: Kind<Key> = either(STRING, NUMBER);
export const DATAMAP = tagged("datamap");
export const COLOUR = tagged("colour");
export const DATATYPE = tagged("datatype");
export const HOOK_NAME = tagged("hook name");
export const CHANGER = tagged("changer");
export const LAMBDA = tagged("lambda");
export const CODE_HOOK = tagged("code hook");
export const BINDING = tagged("binding");
