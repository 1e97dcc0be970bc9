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

/** Bulk access to a store, for backups. Unlike `Store`, it reads everything and sets revisions. */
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
export function formatRecordCounts(counts: RecordCounts): string {
  return [...counts].map(([name, count]) => `${count.toLocaleString("en")} in ${name}`).join(", ");
}

/** `emptying` says how to throw away the records that a server makes just by starting. */
export function notEmptyError(name: string, counts: RecordCounts, emptying: string): BackupError {
  const advice =
    counts.size === 1 && counts.has("site")
      ? `Nobody has played there, so it holds only the key, admin password and settings of a server that was started. To give those up, stop the server, ${emptying}, and restore again.`
      : "Restore into a new data folder or database, and then serve that.";
  return new BackupError(
    `${name} is not empty (${formatRecordCounts(counts)}), and has been left as it is. ${advice}`,
  );
}

/** A batch also ends at this much text, so that large records take no more memory than small. */
const MAX_BATCH_LENGTH = 2 ** 20;

export type RecordBatch = readonly { readonly entry: BackupRecord; readonly text: string }[];

/** Entries in groups of at most `size`, each with the text that a store keeps for it. */
export async function* batchesOf(
  entries: AsyncIterable<BackupRecord>,
  size: number,
  textOf: (entry: BackupRecord) => string,
): AsyncGenerator<RecordBatch> {
  let batch: RecordBatch[number][] = [];
  let length = 0;
  for await (const entry of entries) {
    const text = textOf(entry);
    length += text.length;
    if (batch.push({ entry, text }) < size && length < MAX_BATCH_LENGTH) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
