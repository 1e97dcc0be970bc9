import type { Problem } from "../engine/problem.js";
import type { Refusal } from "../engine/state.js";
import type { Log } from "../runtime/log.js";
import { UnsafePathError } from "../store/replace-file.js";
import { StoreError } from "../store/store.js";
import type { Manuscript } from "./manuscript.js";

/** A save that wrote nothing. */
export interface Unsaved extends Refusal {
  /** Why the text cannot be read. */
  readonly problems?: readonly Problem[];
  /** What the save would have overwritten unseen. Quote its version to go ahead. */
  readonly rival?: Manuscript;
}

/** A disk or a database that fails is a refusal too, so that what was typed comes back. */
export function unsavedBy(error: unknown, log: Log): Unsaved {
  if (error instanceof StoreError) {
    log.error(error.message);
    return { refusal: "The database cannot be reached. Try again in a moment." };
  }
  if (error instanceof UnsafePathError) return { refusal: error.message };
  if (!(error instanceof Error && "syscall" in error && "code" in error)) throw error;
  log.error({ err: error }, "A game's file could not be written");
  const mend = "Check that the disk has room, and that the folder may be written to.";
  return { refusal: `The file could not be written (${error.code}). ${mend}` };
}
