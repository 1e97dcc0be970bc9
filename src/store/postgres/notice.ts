import { z } from "zod";

export const CHANNEL = "statemaze";

/** PostgreSQL takes under 8,000 bytes, and JSON can spend six on a character. */
const LONGEST_KEY = 1200;

const Notice = z.object({ from: z.string(), collection: z.string(), key: z.string().optional() });

/** What one server tells the others. With no key, any record of the collection may have changed. */
export type Notice = z.infer<typeof Notice>;

export function makeNotice(from: string, collection: string, key: string): string {
  return JSON.stringify({ from, collection, key: key.length > LONGEST_KEY ? undefined : key });
}

/** Anyone who can connect can say anything on the channel. */
export function parseNotice(text: string): Notice | undefined {
  try {
    return Notice.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
