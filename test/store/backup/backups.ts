import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BackupRecord } from "../../../src/store/backup/bulk-store.js";
import { scratchFolder } from "../../support/folders.js";

export const HEADER = '{"statemaze":"backup","format":1,"made":"2026-01-01T00:00:00.000Z"}';

export const quietly = () => {};

export function entry(key: string, changes: object = {}): BackupRecord {
  return { collection: "seekers", key, revision: 3, value: { name: key }, ...changes };
}

/** The text of a backup of these lines, with a trailer that is right for them. */
export function sealed(lines: readonly unknown[]): string {
  const texts = lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line)));
  const body = `${[HEADER, ...texts].join("\n")}\n`;
  const sha256 = createHash("sha256").update(body).digest("hex");
  return `${body}${JSON.stringify({ records: lines.length, sha256 })}\n`;
}

export function fileOf(content: string | Uint8Array): string {
  const file = join(scratchFolder(), "site.jsonl");
  writeFileSync(file, content);
  return file;
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found: T[] = [];
  for await (const item of items) found.push(item);
  return found;
}

export async function* streamOf(entries: readonly BackupRecord[]): AsyncGenerator<BackupRecord> {
  yield* entries;
}
