import type { z } from "zod";
import type { DeliveryFailure } from "../classroom/assignments/deliveries.js";
import { ENGLISH } from "../text/language.js";
import { type Message, msg } from "../text/message.js";
import { isAddressIn } from "./platforms.js";

/* Every request that the server makes to a platform goes through here. */

export const MAX_CALL_MS = 10_000;
const MAX_ANSWER_BYTES = 256 * 1024;

/** A call that failed. It holds nothing of the platform's answer, which may name a person. */
export class PlatformError extends Error {
  override readonly name = "PlatformError";
  readonly failure: DeliveryFailure;

  constructor(kind: DeliveryFailure["kind"], status?: number) {
    super(ENGLISH.format(describeFailure({ kind, status })));
    this.failure = { kind, status };
  }
}

export function describeFailure({ kind, status }: DeliveryFailure): Message {
  if (kind === "token" || kind === "refused")
    return msg(`failure.${kind}`, { status: String(status) });
  return msg(`failure.${kind}`);
}

/**
 * Calls an address at one of these origins, and gives the answer's text. No redirect is followed.
 * @throws PlatformError
 */
export async function callPlatform(
  origins: readonly string[],
  address: string,
  { signal, ...request }: RequestInit = {},
): Promise<string> {
  if (!isAddressIn(origins, address)) throw new PlatformError("address");
  const timeout = AbortSignal.timeout(MAX_CALL_MS);
  try {
    const response = await fetch(address, {
      ...request,
      redirect: "manual",
      signal: AbortSignal.any(signal ? [signal, timeout] : [timeout]),
    });
    if (response.ok) return await readText(response);
    await response.body?.cancel();
    throw new PlatformError("refused", response.status);
  } catch (error) {
    if (error instanceof PlatformError) throw error;
    throw new PlatformError(timeout.aborted ? "timeout" : "unreachable");
  }
}

async function readText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new PlatformError("garbled");
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** @throws PlatformError unless the text is JSON of this shape. */
export function parseAnswer<T>(schema: z.ZodType<T>, text: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new PlatformError("garbled");
  }
}
