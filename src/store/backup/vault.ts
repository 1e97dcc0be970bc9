import { type Stored, StoreError } from "../store.js";

/** A record, with its place in the store. */
export interface Entry extends Stored {
  readonly collection: string;
  readonly key: string;
}

/** Stands for a record that could not be copied, and says which and why. */
export interface Gap {
  readonly damaged: string;
}

/** A store taken as a whole, for what `Store` cannot do: read all of it, and set revisions. */
export interface Vault {
  /** In words for a person, with no password. */
  readonly name: string;
  /** Every record once, even while a server writes. It changes nothing in the store. */
  records(): AsyncIterable<Entry | Gap>;
  /** Puts all of these into a store that has no records, or else none of them. */
  fill(entries: AsyncIterable<Entry>): Promise<void>;
}

/** A backup cannot be made or restored. The message says what to do about it. */
export class BackupError extends StoreError {}

/** How many records each collection has. */
export type Census = ReadonlyMap<string, number>;

/** As in "2 in seekers, 1 in site". */
export function censusText(census: Census): string {
  return [...census].map(([name, count]) => `${count.toLocaleString("en")} in ${name}`).join(", ");
}

/** `emptying` says how to throw away the records that a server makes just by starting. */
export function notEmpty(name: string, census: Census, emptying: string): BackupError {
  const advice =
    census.size === 1 && census.has("site")
      ? `Nobody has played there, so it holds only the key, admin password and settings of a server that was started. To give those up, stop the server, ${emptying}, and restore again.`
      : "Restore into a new data folder or database, and then serve that.";
  return new BackupError(
    `${name} is not empty (${censusText(census)}), and has been left as it is. ${advice}`,
  );
}
