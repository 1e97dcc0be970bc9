import { z } from "zod";
import { type AdviceByCode, findAdvice, firstLineOfError } from "../errors.js";
import { type RecordValue, StoreError } from "../store.js";
import { BackupError, type BackupRecord } from "./bulk-store.js";

/*
 * A backup is JSON lines: a header, a line for each record or gap, and a trailer. The trailer has
 * the number of records, and the SHA-256 of the lines above it, each ended by a line feed.
 */

export const BACKUP_FORMAT = 1;
export const MAX_BACKUP_LINE_LENGTH = 64 * 2 ** 20;
export const MAX_BACKUP_RECORDS = 10_000_000;

/** Far past any save, and short of what overflows the stack in `JSON.stringify`. */
const MAX_DEPTH = 500;
/** These folders lie beside the collections in a data folder, and hold games. */
const GAME_FOLDERS = ["games", "samples"];

/** Only what every format will have. The time in a header is there for people. */
export const BackupHeader = z.object({ statemaze: z.literal("backup"), format: z.int().min(1) });

export const BackupTrailer = z.strictObject({ records: z.int().min(0), sha256: z.string() });

export const SkippedLine = z.strictObject({ damaged: z.string() });

const RecordLine: z.ZodType<BackupRecord> = z.strictObject(
  {
    collection: z
      .string('it has no "collection"')
      .refine(isCollectionName, 'its "collection" is not a name that a collection can have'),
    key: z.string('it has no "key"'),
    revision: z.int('its "revision" is not a whole number from 1 up').min(1),
    value: z
      .custom<RecordValue>(isObject, 'its "value" is not a JSON object')
      .refine(
        (value) => !("key" in value || "revision" in value),
        'its "value" has a "key" or a "revision", which are the store\'s own',
      )
      .refine((value) => fits(value, MAX_DEPTH), `its "value" is over ${MAX_DEPTH} levels deep`),
  },
  "it is not a record",
);

/** The entry, or why this is none. Writing asks it too, so that every backup can be restored. */
export function parseBackupRecord(json: unknown): BackupRecord | string {
  const parsed = RecordLine.safeParse(json);
  return parsed.data ?? String(parsed.error?.issues[0]?.message);
}

export function isCollectionName(name: string): boolean {
  return /^[a-z]{1,64}$/.test(name) && !GAME_FOLDERS.includes(name);
}

function isObject(json: unknown): boolean {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

function fits(json: unknown, depth: number): boolean {
  if (typeof json !== "object" || json === null) return true;
  return depth > 0 && Object.values(json).every((inner) => fits(inner, depth - 1));
}

const ADVICE: AdviceByCode = [
  [["ENOENT", "ENOTDIR"], "there is no such file or folder. Check the name."],
  [["EACCES", "EPERM", "EROFS"], "permission is denied. Give this user access."],
  [["ENOSPC", "EDQUOT", "EFBIG"], "the disk has no room for it. Free some space."],
  [["Z_BUF_ERROR", "Z_DATA_ERROR"], "its gzip data is cut short or damaged. Use another copy."],
];

/** Turns whatever stopped `action` on a backup file into one line that says what to do. */
export function explainBackupFileError(action: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const advice = findAdvice(cause, ADVICE) ?? firstLineOfError(cause);
  return new BackupError(`Cannot ${action}: ${advice}`, { cause });
}
