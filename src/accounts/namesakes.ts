import { z } from "zod";
import { type Refusal, refuse } from "../engine/state.js";
import { Collection } from "../store/collection.js";
import { type DamagedRecordError, ifDamaged, type Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { type ClassRef, classIdOf, membershipOf } from "./class-id.js";
import { type SeekerName, seekerKeyOf } from "./name.js";
import { type Seeker, type SeekerRef, seekers, updateSeeker } from "./seeker.js";

/*
 * A name is unique only within its class. The first to hold it has it as their record's key. A later
 * namesake has a longer key and a seeker who is renamed keeps theirs, so the name points to those.
 */

/** By `seekerKeyOf` a name, the other keys of the records that may hold it. */
const names = new Collection("names", z.object({ recordKeys: z.array(z.string()) }));

/** All who have this name, the first holder first. So that a card still works, its name counts too. */
export async function findNamesakes(store: Store, { key }: SeekerName): Promise<Seeker[]> {
  const others = (await names.read(store, key))?.recordKeys ?? [];
  const damage: DamagedRecordError[] = [];
  const read = (recordKey: string) =>
    seekers.read(store, recordKey).catch(ifDamaged((error) => void damage.push(error)));
  // A crash may leave a pointer behind, for a name that was never given or has since been changed.
  const found = (await Promise.all([key, ...others].map(read))).flatMap((seeker) =>
    seeker && answersTo(seeker, key) ? [seeker] : [],
  );
  // One damaged record must not shut out its namesakes in other classes.
  if (damage[0] && found.length === 0) throw damage[0];
  return found;
}

export async function findSeekerByName(
  store: Store,
  name: SeekerName,
): Promise<Seeker | undefined> {
  return (await seekers.read(store, name.key)) ?? (await findNamesakes(store, name))[0];
}

/** Who keeps a name from a newcomer to this class. For one in no class, that is anyone who has it. */
export async function findHolder(store: Store, name: SeekerName, classId: string) {
  const namesakes = await findNamesakes(store, name);
  const holders = namesakes.filter((seeker) => classId === "" || classIdOf(seeker) === classId);
  return holders.find((seeker) => seekerKeyOf(seeker.name) === name.key) ?? holders[0];
}

/**
 * Stores a new seeker, unless their name is taken. Two who race for a name in one class try the same
 * keys in the same order, so the store lets only one of them in.
 */
export async function insertUnderName(store: Store, seeker: Seeker): Promise<Seeker | undefined> {
  const [key, classId] = [seekerKeyOf(seeker.name), classIdOf(seeker)];
  for (let attempt = 0; ; attempt++) {
    if (await findHolder(store, { name: seeker.name, key }, classId)) return undefined;
    const recordKey = attempt === 0 ? key : [key, classId, attempt].join(SUFFIX_MARK);
    if (attempt > 0) await addPointer(store, key, recordKey);
    const stored = { ...seeker, recordKey };
    const isStored = await seekers.update(store, recordKey, (taken) =>
      taken ? { result: false } : { save: stored, result: true },
    );
    if (isStored) return stored;
  }
}

/** Stores a new seeker under a key that is not made from their name. The caller sees that both are free. */
export async function insertUnderKey(store: Store, seeker: Seeker): Promise<Seeker> {
  await addPointer(store, seekerKeyOf(seeker.name), seeker.recordKey);
  return seekers.update(store, seeker.recordKey, (taken) =>
    taken ? { result: taken } : { save: seeker, result: seeker },
  );
}

/** Parts a namesake's key from its suffix. No name has two spaces in a row. */
const SUFFIX_MARK = "  ";

/** The key of the name that a seeker was made with. */
function firstNameKeyOf({ recordKey }: SeekerRef): string {
  return recordKey.split(SUFFIX_MARK)[0] ?? recordKey;
}

function answersTo(seeker: Seeker, key: string): boolean {
  return firstNameKeyOf(seeker) === key || seekerKeyOf(seeker.name) === key;
}

/** Refuses a name that is someone else's. */
export async function renameSeeker(
  store: Store,
  seeker: Seeker,
  name: SeekerName,
): Promise<Refusal | undefined> {
  const holder = await findHolder(store, name, classIdOf(seeker));
  if (holder && holder.id !== seeker.id) return refuse(msg("name.taken"));

  if (name.key !== seeker.recordKey) await addPointer(store, name.key, seeker.recordKey);
  await updateSeeker(store, seeker, (found) => ({
    save: found && { ...found, name: name.name },
    result: undefined,
  }));
  const before = seekerKeyOf(seeker.name);
  if (before !== name.key && before !== firstNameKeyOf(seeker))
    await removePointer(store, before, seeker.recordKey);
  return undefined;
}

/** Refuses if someone in that class has their name. */
export async function moveToClass(
  store: Store,
  seeker: SeekerRef & Pick<Seeker, "name">,
  schoolClass: ClassRef,
): Promise<Refusal | undefined> {
  const namesakes = await findNamesakes(store, { ...seeker, key: seekerKeyOf(seeker.name) });
  if (namesakes.some((other) => other.id !== seeker.id && classIdOf(other) === schoolClass.id))
    return refuse(msg("name.taken"));
  return updateSeeker(store, seeker, (found) => ({
    save: found && { ...found, ...membershipOf(schoolClass) },
    result: undefined,
  }));
}

/** Deletes the pointers to a seeker whose record has been deleted. */
export async function forgetNames(store: Store, seeker: SeekerRef & Pick<Seeker, "name">) {
  // A newcomer may have been given the same key meanwhile.
  if (await seekers.read(store, seeker.recordKey)) return;
  for (const key of new Set([seekerKeyOf(seeker.name), firstNameKeyOf(seeker)])) {
    await removePointer(store, key, seeker.recordKey);
  }
}

function addPointer(store: Store, key: string, recordKey: string): Promise<void> {
  return names.update(store, key, ({ recordKeys } = { recordKeys: [] }) => ({
    save: recordKeys.includes(recordKey) ? undefined : { recordKeys: [...recordKeys, recordKey] },
    result: undefined,
  }));
}

async function removePointer(store: Store, key: string, recordKey: string): Promise<void> {
  await names.update(store, key, (now) => ({
    save: now && { recordKeys: now.recordKeys.filter((other) => other !== recordKey) },
    result: undefined,
  }));
  await names.deleteIf(store, key, ({ recordKeys }) => recordKeys.length === 0);
}
