import { randomBytes } from "node:crypto";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

const keys = new Collection("site", z.object({ secret: z.base64url().min(43) }));

/** The site's one secret. It lives in the store, so that a restart signs nobody out. */
export function signingKey(store: Store): Promise<string> {
  return keys.update(store, "signing-key", (saved) => {
    if (saved) return { result: saved.secret };
    const secret = randomBytes(32).toString("base64url");
    return { save: { secret }, result: secret };
  });
}
