import type { Entry } from "./vault.js";

/** A batch also ends at this much text, so that large records take no more memory than small. */
const MOST_TEXT = 2 ** 20;

export type Batch = readonly { readonly entry: Entry; readonly text: string }[];

/** Entries in groups of at most `size`, each with the text that a store keeps for it. */
export async function* batchesOf(
  entries: AsyncIterable<Entry>,
  size: number,
  textOf: (entry: Entry) => string,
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
