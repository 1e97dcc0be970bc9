/*
 * The admin's cookies that have been signed out. The store lists these, and not the ones in use,
 * so that signing in needs no write and works on a full disk.
 */

import { z } from "zod";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";

const SignedOutCookie = z.object({ id: z.string(), expires: z.number() });

type SignedOutCookie = z.infer<typeof SignedOutCookie>;

const KEY = "admin-sign-outs";
const records = new Collection("site", z.object({ cookies: z.array(SignedOutCookie) }));

/** The sign-outs made through this server, which hold here even if they could not be written. */
const localSignOuts = new WeakMap<Store, SignedOutCookie[]>();

export async function isAdminSignedOut(store: Store, cookieId: string): Promise<boolean> {
  const saved = (await records.read(store, KEY))?.cookies ?? [];
  return [...saved, ...(localSignOuts.get(store) ?? [])].some(({ id }) => id === cookieId);
}

/** Makes a cookie invalid. It stays on the list until it would have expired anyway. */
export function signOutAdmin(store: Store, id: string, expires: number): Promise<void> {
  const withCookie = (cookies: readonly SignedOutCookie[] = []) => [
    ...cookies.filter((cookie) => cookie.expires > Date.now()),
    { id, expires },
  ];
  localSignOuts.set(store, withCookie(localSignOuts.get(store)));
  return records.update(store, KEY, (saved) => ({
    save: { cookies: withCookie(saved?.cookies) },
    result: undefined,
  }));
}
