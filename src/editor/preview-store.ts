import { z } from "zod";
import { ExpiringRecords } from "../store/expiring-records.js";
import type { RecordValue, Store, StoredRecord } from "../store/store.js";

const KEPT_MINUTES = 12 * 60;

const Trial = z.object({
  place: z.string().optional(),
  items: z.array(z.string()).readonly(),
  records: z.array(
    z.object({
      collection: z.string(),
      key: z.string(),
      revision: z.int(),
      value: z.custom<RecordValue>(),
    }),
  ),
});

type Entry = z.infer<typeof Trial>["records"][number];

/** Where each preview begins, and all that it has saved. */
export const trials = new ExpiringRecords("previews", Trial, KEPT_MINUTES);

/** The records of one preview. They lie inside its trial, so they can never be taken for real. */
export class PreviewStore implements Store {
  readonly #site: Store;
  readonly #id: string;

  constructor(site: Store, id: string) {
    this.#site = site;
    this.#id = id;
  }

  async get(collection: string, key: string): Promise<StoredRecord | undefined> {
    return (await this.#records()).find(at(collection, key));
  }

  put(collection: string, key: string, value: RecordValue, revision: number): Promise<boolean> {
    return trials.update(this.#site, this.#id, (trial) => {
      const old = trial?.records.find(at(collection, key));
      if (!trial || (old?.revision ?? 0) !== revision) return undefined;
      const others = trial.records.filter((record) => record !== old);
      return { ...trial, records: [...others, { collection, key, revision: revision + 1, value }] };
    });
  }

  async delete(collection: string, key: string): Promise<void> {
    const stays = (record: Entry) => !at(collection, key)(record);
    await trials.update(
      this.#site,
      this.#id,
      (trial) => trial && { ...trial, records: trial.records.filter(stays) },
    );
  }

  async *list(collection: string): AsyncIterable<string> {
    for (const record of await this.#records()) {
      if (record.collection === collection) yield record.key;
    }
  }

  locate(collection: string, key: string): string {
    return `${collection}/${key} in a preview`;
  }

  ping(): Promise<void> {
    return this.#site.ping();
  }

  async close(): Promise<void> {}

  async #records(): Promise<Entry[]> {
    return (await trials.read(this.#site, this.#id))?.records ?? [];
  }
}

function at(collection: string, key: string): (record: Entry) => boolean {
  return (record) => record.collection === collection && record.key === key;
}
