import { z } from "zod";
import { forgetGuesses, listGuessedSecrets } from "../accounts/backoff.js";
import { seekers } from "../accounts/seeker.js";
import { findPlayerIds, removeSeekersFromMatches } from "../matches/cleanup.js";
import type { Store } from "../store/store.js";
import type { SeekerSummary } from "./pupil.js";
import type { Roster } from "./roster.js";

export async function deleteSeekers(store: Store, pupils: readonly SeekerSummary[]): Promise<void> {
  const ids = new Set(pupils.map(({ id }) => id));
  // Matches first: should this be cut short, the seekers are still there to be deleted again.
  await removeSeekersFromMatches(store, ids);
  for (const { key, id } of pupils) {
    // While a long group is being deleted, a newcomer may take a name that another request freed.
    if ((await seekers.read(store, key))?.id === id) await seekers.delete(store, key);
    await forgetGuesses(store, id);
  }
  // And last, for any seat that was taken in the meantime.
  await removeSeekersFromMatches(store, ids);
}

/** A damaged record cannot tell its id, so the guesses at every id that nobody has go with it. */
export async function deleteDamaged(store: Store, roster: Roster, key: string): Promise<void> {
  const ids = new Set((await roster.all()).map(({ id }) => id));
  if (!roster.damaged.includes(key)) return;
  await removeSeekersFromMatches(store, await findPlayerIds(store, key));
  await seekers.delete(store, key);
  for await (const id of listGuessedSecrets(store)) {
    if (z.uuid().safeParse(id).success && !ids.has(id)) await forgetGuesses(store, id);
  }
}
