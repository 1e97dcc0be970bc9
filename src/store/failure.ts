import { type Remedies, remedyFor, summaryOf } from "./error-code.js";
import { DamagedRecordError, StoreError } from "./store.js";

const REMEDIES: Remedies = [
  [["EACCES", "EPERM"], "permission is denied. Give this user access, or use another data folder."],
  [["EROFS"], "the disk is read-only. Use another data folder."],
  [["ENOSPC", "EDQUOT"], "the disk is full. Free some space."],
  [["ENOTDIR"], "a file stands where a folder should be. Move it, or use another data folder."],
  [["ENOENT"], "the folder is gone or cannot be made. Put it back, or use another data folder."],
  [["EMFILE", "ENFILE"], "too many files are open. Raise the system's limit."],
];

/** Turns whatever stopped `action`, such as "save ada.json", into one line that says what to do. */
export function explainFailure(action: string, cause: unknown): StoreError | DamagedRecordError {
  if (cause instanceof StoreError || cause instanceof DamagedRecordError) return cause;
  const advice =
    remedyFor(cause, REMEDIES) ?? `${summaryOf(cause)}. Check the data folder and its disk.`;
  return new StoreError(`Cannot ${action}: ${advice}`, { cause });
}
