import { type StoredRecord, StoreError } from "../store.js";

/** A record, with its place in the store. */
export interface BackupRecord extends StoredRecord {
  readonly collection: string;
  readonly key: string;
}

/** Stands for a record that could not be copied, and says which and why. */
export interface SkippedRecord {
  readonly damaged: string;
}

/** A store taken as a whole, for what `Store` cannot do: read all of it, and set revisions. */
export interface BulkStore {
  /** In words for a person, with no password. */
  readonly name: string;
  /** Every record once, even while a server writes. It changes nothing in the store. */
  records(): AsyncIterable<BackupRecord | SkippedRecord>;
  /** Puts all of these into a store that has no records, or else none of them. */
  fill(entries: AsyncIterable<BackupRecord>): Promise<void>;
}

/** A backup cannot be made or restored. The message says what to do about it. */
export class BackupError extends StoreError {}

/** How many records each collection has. */
export type RecordCounts = ReadonlyMap<string, number>;

/** As in "2 in seekers, 1 in site". */
export function formatRecordCounts(census: RecordCounts): string {
  return [...census].map(([name, count]) => `${count.toLocaleString("en")} in ${name}`).join(", ");
}

/** `emptying` says how to throw away the records that a server makes just by starting. */
export function notEmpty(name: string, census: RecordCounts, emptying: string): BackupError {
  const advice =
    census.size === 1 && census.has("site")
      ? `Nobody has played there, so it holds only the key, admin password and settings of a server that was started. To give those up, stop the server, ${emptying}, and restore again.`
      : "Restore into a new data folder or database, and then serve that.";
  return new BackupError(
    `${name} is not empty (${formatRecordCounts(census)}), and has been left as it is. ${advice}`,
  );
}

/** A batch also ends at this much text, so that large records take no more memory than small. */
const MOST_TEXT = 2 ** 20;

export type Batch = readonly { readonly entry: BackupRecord; readonly text: string }[];

/** Entries in groups of at most `size`, each with the text that a store keeps for it. */
export async function* batchesOf(
  entries: AsyncIterable<BackupRecord>,
  size: number,
  textOf: (entry: BackupRecord) => string,
): AsyncGenerator<Batch> {
  let batch: Batch[number][] = [];
  let length = 0;
  for await (const entry of entries) {
    const text = textOf(entry);
    length += text.length;
    if (batch.push({ entry, text }) < size && length < MOST_TEXT) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
