import { classIdOf } from "../accounts/class-id.js";
import { parseSeekerName, type SeekerName } from "../accounts/name.js";
import { readSeeker, type Seeker, type SeekerRef } from "../accounts/seeker.js";
import { createSeeker, renewSecretWords, type SeekerWithWords } from "../accounts/sign-in.js";
import { isRefusal, refusalWording } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { DamagedRecordError, ifDamaged, type Store, StoreError } from "../store/store.js";
import { quote } from "../text/format.js";
import type { Language } from "../text/language.js";
import { type Message, msg, type Wording } from "../text/message.js";
import type { SeekerSummary } from "./board.js";
import { moveToGroup } from "./groups.js";
import type { Roster } from "./roster.js";

/** Each card costs a slow hash, and the teacher is waiting for the page. */
export const MAX_CARDS = 200;

/** The ticked names of a list, compared with the existing seekers. */
export interface ClassList {
  /** The names that nobody has yet. */
  readonly fresh: readonly SeekerName[];
  /** The seekers who have one of its names already. */
  readonly taken: readonly SeekerSummary[];
  /** Nobody is made while there are any. */
  readonly problems: readonly Message[];
}

export async function readClassList(names: readonly string[], roster: Roster): Promise<ClassList> {
  const everyone = await roster.all();
  const members = new Map(
    everyone.flatMap(
      (one) =>
        [
          [one.recordKey, one],
          [one.key, one],
        ] as const,
    ),
  );
  const fresh: SeekerName[] = [];
  const taken: SeekerSummary[] = [];
  const problems: Message[] = [];
  const seen = new Set<string>();
  for (const written of names) {
    const reject = (reason: Wording) =>
      problems.push(msg("list.badName", { name: quote(written), reason }));
    const name = parseSeekerName(written);
    if (isRefusal(name)) {
      reject(refusalWording(name));
      continue;
    }
    const owner = members.get(name.key);
    if (seen.has(name.key)) reject(msg("list.repeat"));
    else if (roster.damaged.includes(name.key)) reject(msg("list.damaged"));
    else if (owner) taken.push(owner);
    else fresh.push(name);
    seen.add(name.key);
  }
  if (names.length === 0) problems.push(msg("list.noneTicked"));
  if (names.length > MAX_CARDS) problems.push(tooManyNames(names.length));
  return { fresh, taken, problems };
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

/** Creates the list's new seekers in a group, and makes their cards. */
export async function enrolClass(
  { store, log, language }: CardMaker,
  { fresh, taken }: ClassList,
  group: string,
  choice: (typeof TAKEN_NAME_CHOICES)[number] = "skip",
): Promise<CardBatch> {
  if (choice !== "skip") for (const seeker of taken) await moveToGroup(store, seeker, group);
  const [renewed, kept] = choice === "renew" ? [taken, []] : [[], taken];
  const orders = fresh.map((name) => ({
    ...name,
    make: () => createSeeker(store, name, { id: classIdOf({ group }), name: group }, language),
  }));
  const batch = await makeCards([...orders, ...renewalsOf(store, renewed, language)], log);
  return { ...batch, kept: kept.map(({ id, recordKey }) => ({ id, recordKey })) };
}

export function renewalsOf(
  store: Store,
  members: readonly SeekerSummary[],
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
