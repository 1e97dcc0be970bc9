import { type Remedies, remedyFor, summaryOf } from "../error-code.js";
import { StoreError } from "../store.js";
import { BackupError } from "./vault.js";

const REMEDIES: Remedies = [
  [["ENOENT", "ENOTDIR"], "there is no such file or folder. Check the name."],
  [["EACCES", "EPERM", "EROFS"], "permission is denied. Give this user access."],
  [["ENOSPC", "EDQUOT", "EFBIG"], "the disk has no room for it. Free some space."],
  [["Z_BUF_ERROR", "Z_DATA_ERROR"], "its gzip data is cut short or damaged. Use another copy."],
];

/** Turns whatever stopped `action` on a backup file into one line that says what to do. */
export function explainFile(action: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  const advice = remedyFor(cause, REMEDIES) ?? summaryOf(cause);
  return new BackupError(`Cannot ${action}: ${advice}`, { cause });
}
