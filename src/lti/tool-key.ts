import { calculateJwkThumbprint, exportJWK, generateKeyPair, type JWTPayload, SignJWT } from "jose";
import { z } from "zod";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

/* The site's RSA key, with which it signs what it sends to platforms. */

/** The one algorithm of LTI 1.3. */
export const ALGORITHM = "RS256";

const PrivateJwk = z
  .object({ kty: z.literal("RSA"), kid: z.string(), n: z.string(), e: z.string() })
  .catchall(z.string());

const keys = new Collection("site", z.object({ jwk: PrivateJwk }));

/** The key is made at its first use. It lives in the store, so it outlasts a restart and is backed up. */
function loadKey(store: Store) {
  return keys.update(store, "lti-key", async (saved) => {
    if (saved) return { result: saved.jwk };
    const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
    const exported = await exportJWK(privateKey);
    const jwk = PrivateJwk.parse({ ...exported, kid: await calculateJwkThumbprint(exported) });
    return { save: { jwk }, result: jwk };
  });
}

export async function readPublicKeySet(store: Store) {
  const { kty, kid, n, e } = await loadKey(store);
  return { keys: [{ kty, kid, n, e, alg: ALGORITHM, use: "sig" }] };
}

export async function signForPlatform(store: Store, claims: JWTPayload, minutes: number) {
  const jwk = await loadKey(store);
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: jwk.kid })
    .setIssuedAt()
    .setExpirationTime(`${minutes} minutes`)
    .sign({ ...jwk });
}
