import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Store } from "../store/store.js";
import { callPlatform, parseAnswer } from "./call-platform.js";
import { originsOf, type Platform } from "./platforms.js";

/** Anyone can send a token with an unknown key, so the fetches that follow from one are limited. */
const KEY_FETCH_RATE = { fetches: 5, ms: 30_000 };

const KeySet = z.looseObject({ keys: z.array(z.looseObject({})) });

const keySets = new WeakMap<Store, LRUCache<string, JWTVerifyGetKey>>();

/** A platform's public keys. They are fetched again after ten minutes, or for a key that is new. */
export function keySetOf(store: Store, platform: Platform): JWTVerifyGetKey {
  const cache = keySets.get(store) ?? new LRUCache<string, JWTVerifyGetKey>({ max: 100 });
  const keySet = cache.get(platform.keysUrl) ?? createKeySet(platform);
  keySets.set(store, cache.set(platform.keysUrl, keySet));
  return keySet;
}

function createKeySet(platform: Platform): JWTVerifyGetKey {
  let recent: number[] = [];
  let latest: Promise<string> | undefined;
  const fetchKeys = async (address: string) => {
    recent = recent.filter((time) => time > Date.now() - KEY_FETCH_RATE.ms);
    if (!latest || recent.length < KEY_FETCH_RATE.fetches) {
      recent.push(Date.now());
      latest = callPlatform(originsOf(platform), address);
    }
    return Response.json(parseAnswer(KeySet, await latest));
  };
  const options = { cooldownDuration: 0, [customFetch]: fetchKeys };
  return createRemoteJWKSet(new URL(platform.keysUrl), options);
}
