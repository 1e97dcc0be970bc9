import type { Origin } from "../page/parts.js";
import type { Frame } from "../run/frame.js";
import { isSpace } from "../run/sequence.js";
import { unsupported } from "../story-error.js";
import { asPlain } from "../values/typed-text.js";

export function webAddress(written: string): string {
  const address = asPlain(written).trim();
  if (/^(https?:\/\/|mailto:)/i.test(address)) return address;
  return unsupported("An address that does not begin with http://, https:// or mailto:");
}

/** The address that a hook opens, if that is all that it does. */
export function soleAddress(content: Origin["content"], frame: Frame): string | undefined {
  const body = content?.body ?? [];
  frame.skim(body);
  const [piece, ...others] = body.filter((piece) => !isSpace(piece));
  const call = piece?.kind === "code" && others.length === 0 ? piece.expression : undefined;
  if (call?.kind !== "call" || !["gotourl", "openurl"].includes(call.name)) return undefined;
  const address = call.args[0] && frame.evaluate(call.args[0]);
  return typeof address === "string" ? webAddress(address) : undefined;
}
