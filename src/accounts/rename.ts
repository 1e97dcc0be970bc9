import { z } from "zod";
import { type Refusal, refuse } from "../engine/state.js";
import { Collection } from "../store/collection.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { type SeekerName, seekerKeyOf } from "./name.js";
import { readSeeker, type Seeker, type SeekerRef, seekers, updateSeeker } from "./seeker.js";

/* A seeker who is renamed keeps their record and its key, and the new name points to that. */

/** For each new name, by `seekerKeyOf` that name, the seeker who was given it. */
const newNames = new Collection<SeekerRef>(
  "names",
  z.object({ id: z.string(), recordKey: z.string() }),
);

/** The seeker who has this name. Their first name finds them too, so that their card still works. */
export async function findSeekerByName(
  store: Store,
  { key }: SeekerName,
): Promise<Seeker | undefined> {
  const first = await seekers.read(store, key);
  if (first) return first;
  const pointer = await newNames.read(store, key);
  const renamed = pointer && (await readSeeker(store, pointer));
  // A crash may leave a pointer behind, for a name that was never given or has since been changed.
  return renamed && seekerKeyOf(renamed.name) === key ? renamed : undefined;
}

/** Refuses a name that is someone else's. */
export async function renameSeeker(
  store: Store,
  seeker: Seeker,
  name: SeekerName,
): Promise<Refusal | undefined> {
  const { id, recordKey } = seeker;
  const holder = await findSeekerByName(store, name);
  if (holder && holder.id !== id) return refuse(msg("name.taken"));

  if (name.key !== recordKey) {
    await newNames.update(store, name.key, () => ({ save: { id, recordKey }, result: undefined }));
  }
  await updateSeeker(store, seeker, (found) => ({
    save: found && { ...found, name: name.name },
    result: undefined,
  }));
  if (seekerKeyOf(seeker.name) !== name.key) await forgetNewName(store, seeker);
  return undefined;
}

/** Deletes the pointer from the name that this seeker has, if they were renamed to it. */
export async function forgetNewName(store: Store, { id, name }: Pick<Seeker, "id" | "name">) {
  await newNames.deleteIf(store, seekerKeyOf(name), (pointer) => pointer.id === id);
}
