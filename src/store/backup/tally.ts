import type { Entry, Gap } from "./vault.js";

/** Told of each record as it goes by. If it throws, the work is given up and cleared away. */
export type Progress = (stage: "Copying" | "Checking" | "Restoring", done: number) => void;

/** What has gone into a backup, or come out of one. */
export class Tally {
  readonly census = new Map<string, number>();
  /** A sentence for each record that the backup lacks. */
  readonly damaged: string[] = [];
  records = 0;

  count(found: Entry | Gap): void {
    if ("damaged" in found) {
      this.damaged.push(found.damaged);
    } else {
      this.census.set(found.collection, (this.census.get(found.collection) ?? 0) + 1);
      this.records++;
    }
  }
}
