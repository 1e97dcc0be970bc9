import { type ClassRef, classIdOf, NO_CLASS } from "../accounts/class-id.js";
import { parseSchoolId, parseSeekerName, type SeekerName } from "../accounts/name.js";
import { findNamesakes, moveToClass } from "../accounts/namesakes.js";
import { readSeeker, type Seeker, type SeekerRef, setSchoolId } from "../accounts/seeker.js";
import { createSeeker, renewSecretWords, type SeekerWithWords } from "../accounts/sign-in.js";
import { isRefusal, refusalWording } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { DamagedRecordError, ifDamaged, type Store, StoreError } from "../store/store.js";
import { quote } from "../text/format.js";
import type { Language } from "../text/language.js";
import { type Message, msg, type Wording } from "../text/message.js";
import type { Scope } from "./scope.js";

/** Each card costs a slow hash, and the teacher is waiting for the page. */
export const MAX_CARDS = 200;

/** A ticked row of a list, as it was pasted. */
export interface ListedRow {
  readonly name: string;
  readonly schoolId: string;
}

interface ListedPupil extends SeekerName, Pick<Seeker, "schoolId"> {}

/** The ticked rows of a list, compared with the existing seekers. */
export interface ClassList {
  /** Those who will be new seekers, even if another class has someone of the same name. */
  readonly fresh: readonly ListedPupil[];
  /** The seekers who have one of its names already, each with the school ID that the list gives. */
  readonly taken: readonly Seeker[];
  /** Nobody is made while there are any. */
  readonly problems: readonly Message[];
}

/** `classId` is undefined for a class that has yet to be made. */
export async function readClassList(
  store: Store,
  scope: Scope,
  rows: readonly ListedRow[],
  classId: string | undefined,
): Promise<ClassList> {
  const fresh: ListedPupil[] = [];
  const taken: Seeker[] = [];
  const problems: Message[] = [];
  const seen = new Set<string>();
  const pupils = (await scope.seekers()).filter((one) => classId && one.classId === classId);
  const nameBySchoolId = new Map(pupils.map(({ schoolId, key }) => [schoolId, key]));

  const readRow = async (row: ListedRow): Promise<Wording | undefined> => {
    const [name, id] = [parseSeekerName(row.name), parseSchoolId(row.schoolId)];
    if (isRefusal(name)) return refusalWording(name);
    if (isRefusal(id)) return refusalWording(id);
    if (seen.has(name.key)) return msg("list.repeat");
    seen.add(name.key);
    const { schoolId } = id;
    if (schoolId && (nameBySchoolId.get(schoolId) ?? name.key) !== name.key)
      return msg("schoolId.taken");
    nameBySchoolId.set(schoolId, name.key);

    const holder = await findListedSeeker(store, scope, name, classId);
    if (holder) taken.push({ ...holder, schoolId: schoolId ?? holder.schoolId });
    else fresh.push({ ...name, schoolId });
    return undefined;
  };
  for (const row of rows) {
    const reason = await readRow(row).catch(ifDamaged(() => msg("list.damaged")));
    if (reason) problems.push(msg("list.badName", { name: quote(row.name), reason }));
  }
  if (rows.length === 0) problems.push(msg("list.noneTicked"));
  if (rows.length > MAX_CARDS) problems.push(tooManyNames(rows.length));
  return { fresh, taken, problems };
}

/** Whom a listed name may mean: a pupil of that class or, for the owner, a seeker in none. */
async function findListedSeeker(store: Store, scope: Scope, name: SeekerName, classId?: string) {
  const namesakes = await findNamesakes(store, name);
  const findIn = (id?: string) => namesakes.find((seeker) => classIdOf(seeker) === id);
  if (!scope.isOwner) return findIn(classId);
  // A newcomer to no class needs a name that nobody has.
  return findIn(classId) ?? (classId === NO_CLASS.id ? namesakes[0] : findIn(NO_CLASS.id));
}

export function tooManyNames(count: number): Message {
  return msg("list.tooMany", { count, max: MAX_CARDS });
}

/** What the teacher may do about the names in a list that belong to a seeker already. */
export const TAKEN_NAME_CHOICES = ["skip", "move", "renew"] as const;

interface CardMaker {
  readonly store: Store;
  readonly log: Log;
  /** The language of the new secret words. */
  readonly language: Language;
}

/** Creates the list's new seekers in a class, and makes their cards. */
export async function enrolClass(
  { store, log, language }: CardMaker,
  { fresh, taken }: ClassList,
  schoolClass: ClassRef,
  choice: (typeof TAKEN_NAME_CHOICES)[number] = "skip",
): Promise<CardBatch> {
  for (const seeker of choice === "skip" ? [] : taken) {
    await moveToClass(store, seeker, schoolClass);
    await setSchoolId(store, seeker, seeker.schoolId);
  }
  const [renewed, kept] = choice === "renew" ? [taken, []] : [[], taken];
  const orders = fresh.map(({ schoolId, ...name }) => ({
    ...name,
    make: () => createSeeker(store, name, schoolClass, language, { schoolId }),
  }));
  const batch = await makeCards([...orders, ...renewalsOf(store, renewed, language)], log);
  return { ...batch, kept: kept.map(({ id, recordKey }) => ({ id, recordKey })) };
}

export function renewalsOf(
  store: Store,
  members: readonly (SeekerRef & Pick<Seeker, "name">)[],
  language: Language,
): CardOrder[] {
  return members.map((one) => ({
    name: one.name,
    make: () => renewSecretWords(store, one, language),
  }));
}

/**
 * A pupil's card. `secret` is the hash of its words, which shows if they still work. The name is read
 * when the card is shown, so that no card names a seeker who has been renamed or deleted.
 */
interface SignInCard extends SeekerRef, Pick<Seeker, "secret"> {
  readonly words: string;
}

export interface CardBatch {
  readonly cards: readonly SignInCard[];
  /** The seekers of the list who keep their words, and so have no card. */
  readonly kept?: readonly SeekerRef[];
  /** Why the other names got no card. */
  readonly notes: readonly Message[];
}

/** One card to make, for a new seeker or for one who gets new words. */
export interface CardOrder {
  readonly name: string;
  make(): Promise<SeekerWithWords | undefined>;
}

/** One failure does not stop the rest, or the words that are already saved would be lost. */
export async function makeCards(orders: readonly CardOrder[], log: Log): Promise<CardBatch> {
  const cards: SignInCard[] = [];
  const notes: Message[] = [];
  for (const { name, make } of orders) {
    try {
      const made = await make();
      if (made) cards.push(cardOf(made));
      else notes.push(msg("cards.raced", { name }));
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof DamagedRecordError)) throw error;
      log.error(error.message);
      notes.push(msg("cards.unsaved", { name }));
    }
  }
  return { cards, notes };
}

/** A batch as it can be printed now: without the seekers who have been deleted or given other words. */
export async function viewCards(store: Store, { cards, kept = [], notes }: CardBatch) {
  const read = (known: SeekerRef) => readSeeker(store, known).catch(ifDamaged(() => undefined));
  const [owners, keepers] = await Promise.all([
    Promise.all(cards.map(read)),
    Promise.all(kept.map(read)),
  ]);
  return {
    cards: cards.flatMap(({ secret, words }, index) => {
      const owner = owners[index];
      return owner?.secret === secret ? { name: owner.name, group: owner.group, words } : [];
    }),
    notes: [
      ...keepers.flatMap((seeker) => (seeker ? msg("cards.kept", { name: seeker.name }) : [])),
      ...notes,
    ],
  };
}

function cardOf({ seeker: { id, recordKey, secret }, words }: SeekerWithWords): SignInCard {
  return { id, recordKey, secret, words };
}
