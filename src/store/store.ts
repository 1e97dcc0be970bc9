/** A JSON object. The names `key` and `revision` are the store's own, at the top level. */
export type RecordValue = Readonly<Record<string, unknown>>;

export interface StoredRecord {
  /**
   * A whole number from 1 up, which rises by one with each put. A new record starts above every
   * revision that an open store has given for its key. Otherwise a write that was delayed across a
   * deletion could replace the record that came after.
   */
  readonly revision: number;
  /** Shared with the store's cache, so never change it. */
  readonly value: RecordValue;
}

/** The collection of short-lived records. They may hold secret words, so backups leave it out. */
export const EXPIRING_COLLECTION = "scratch";

/** A callback that gets the key of a record that has changed, or no key when any may have. */
export type RecordWatcher = (key?: string) => void;

/**
 * Records by key, in named collections. A key is any text; a collection is a lower-case word.
 *
 * A write is durable by the time it resolves, and one that rejects has changed nothing, unless it
 * rejects with an UnconfirmedWriteError.
 */
export interface Store {
  /** @throws DamagedRecordError if the record exists and cannot be read. */
  get(collection: string, key: string): Promise<StoredRecord | undefined>;
  /**
   * Writes the record if it is still at `revision`, where 0 means that it does not exist.
   * Resolves to false, having written nothing, if it is not.
   */
  put(collection: string, key: string, value: RecordValue, revision: number): Promise<boolean>;
  /** Deletes the record. Given a `revision`, it leaves alone a record that is at any other. */
  delete(collection: string, key: string, revision?: number): Promise<void>;
  /** Every key, in no set order. */
  list(collection: string): AsyncIterable<string>;
  /** Reports writes and deletes by other processes. Only a shared store has this. */
  watch?(collection: string, watcher: RecordWatcher): void;
  /** Runs the task under a named lock across processes. Only a shared store has this. */
  exclusively?<T>(name: string, task: () => Promise<T>): Promise<T>;
  /** Where a record is kept, in words for a log. */
  locate(collection: string, key: string): string;
  /** Rejects unless the store can be written to. */
  ping(): Promise<void>;
  /** Finishes the writes under way, and releases the store. */
  close(): Promise<void>;
}

/** The store cannot be reached or written to. The message says what to do about it. */
export class StoreError extends Error {
  override readonly name: string = "StoreError";
}

/** The connection was lost during a write, so it is unknown whether the write was made. */
export class UnconfirmedWriteError extends StoreError {
  override readonly name = "UnconfirmedWriteError";
}

/** One record cannot be read. It is left as it is, for a person to mend. */
export class DamagedRecordError extends Error {
  override readonly name = "DamagedRecordError";

  constructor(location: string, reason: string) {
    super(`${location} cannot be read, and is left untouched: ${reason}`);
  }
}

/** For `catch`: handles a DamagedRecordError with `instead`, and rethrows any other error. */
export function ifDamaged<T>(instead: (error: DamagedRecordError) => T): (error: unknown) => T {
  return (error) => {
    if (error instanceof DamagedRecordError) return instead(error);
    throw error;
  };
}

export function assertCollectionName(collection: string): void {
  if (!/^[a-z]+$/.test(collection)) {
    throw new TypeError(`A collection is a lower-case word, not ${JSON.stringify(collection)}.`);
  }
}

export function assertNoReservedFields(value: RecordValue): void {
  if (Object.hasOwn(value, "key") || Object.hasOwn(value, "revision")) {
    throw new TypeError('A value cannot have a "key" or a "revision": they are the store\'s own.');
  }
}
