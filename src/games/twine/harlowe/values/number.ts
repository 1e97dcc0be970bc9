import { fail } from "../story-error.js";
import { asPlain } from "./typed-text.js";

/** JSON has no infinity and no negative zero, so neither may reach a save. */
export function finite(result: number, cause: string): number {
  if (Number.isFinite(result)) return result + 0;
  const fault = Number.isNaN(result) ? "has no answer" : "has an answer too large to hold";
  return fail(`${cause} ${fault}. Check the numbers that it is given.`);
}

/** As in Harlowe, a blank string is 0. */
export function readNumber(text: string): number | undefined {
  const number = Number(asPlain(text));
  return Number.isFinite(number) ? number + 0 : undefined;
}
