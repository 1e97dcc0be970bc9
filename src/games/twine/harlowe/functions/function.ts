import type { Arguments } from "../values/arguments.js";
import type { Caller } from "../values/caller.js";
import type { Value } from "../values/value.js";

/** A macro that makes a value out of its values, and touches nothing else. */
export type HarloweFunction = (args: Arguments, caller: Caller) => Value;

/** Each key is a macro's names as the manual writes them, with spaces between. */
export type Functions = Readonly<Record<string, HarloweFunction>>;
