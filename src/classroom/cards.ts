import type { Seeker } from "../accounts/seeker.js";
import { isSecretCurrent, type SeekerWithWords } from "../accounts/sign-in.js";
import type { Log } from "../runtime/log.js";
import { DamagedRecordError, ifDamaged, type Store, StoreError } from "../store/store.js";

/** What a pupil is handed. Its hash tells whether its words have been replaced since. */
export interface Card extends Pick<Seeker, "name" | "group" | "secret"> {
  readonly words: string;
}

export interface Batch {
  readonly cards: readonly Card[];
  /** What the teacher should know of the names that got no card. */
  readonly notes: readonly string[];
}

/** One card to be made, by joining or by new words. */
export interface Order {
  readonly name: string;
  make(): Promise<SeekerWithWords | undefined>;
}

/** One failure does not stop the rest, or the words that are already saved would be lost. */
export async function makeCards(orders: readonly Order[], log: Log): Promise<Batch> {
  const cards: Card[] = [];
  const notes: string[] = [];
  for (const { name, make } of orders) {
    try {
      const made = await make();
      if (made) cards.push(cardOf(made));
      else notes.push(`${name} has no card: that name was taken or deleted a moment ago.`);
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof DamagedRecordError)) throw error;
      log.error(error.message);
      notes.push(`${name} has no card: it could not be saved. Try that name again.`);
    }
  }
  return { cards, notes };
}

/** Leaves out the cards of seekers who have since been deleted or given other words. */
export async function workingCards(store: Store, cards: readonly Card[]): Promise<Card[]> {
  const works = (card: Card) => isSecretCurrent(store, card).catch(ifDamaged(() => false));
  const verdicts = await Promise.all(cards.map(works));
  return cards.filter((_, index) => verdicts[index]);
}

function cardOf({ seeker: { name, group, secret }, words }: SeekerWithWords): Card {
  return { name, group, secret, words };
}
