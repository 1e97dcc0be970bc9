import { readArchivedSave, withoutArchive } from "../accounts/archive.js";
import { isGuest } from "../accounts/guests.js";
import type { ArchivedSave } from "../accounts/save.js";
import { type Seeker, seekers } from "../accounts/seeker.js";
import type { Log } from "../runtime/log.js";
import { RecordIndex } from "../store/record-index.js";
import { ifDamaged, type Store } from "../store/store.js";
import type { RunSummary, SeekerSummary } from "./board.js";
import { findRunSummary, summariseRun, summariseSeeker } from "./board.js";

/** A summary of every seeker but the guests, grouped by `classIdOf`. */
export class Roster extends RecordIndex<Seeker, SeekerSummary> {
  constructor(store: Store, log: Log) {
    super(store, log, {
      collection: seekers,
      summarise: (seeker, before) =>
        isGuest(seeker) ? undefined : summarise(store, log, seeker, before),
      groupOf: ({ classId }) => classId,
    });
  }
}

/** An archived save is read only if it has changed, or a move in one game would read them all. */
async function summarise(
  store: Store,
  log: Log,
  seeker: Seeker,
  before: SeekerSummary | undefined,
) {
  const runs: RunSummary[] = [];
  for (const save of seeker.saves) {
    if (!save.mark) continue;
    const known = before?.id === seeker.id ? findRunSummary(before, save.game) : undefined;
    const isKnown = save.archived && known?.archivedTurn === save.turn;
    const run = isKnown
      ? known
      : save.archived
        ? await summariseArchived(store, log, seeker, save)
        : summariseRun(save);
    if (run) runs.push(run);
  }
  return summariseSeeker(seeker, runs);
}

/** While an archive cannot be read, the seeker's own record still says where they stand. */
async function summariseArchived(store: Store, log: Log, seeker: Seeker, entry: ArchivedSave) {
  const save = await readArchivedSave(store, seeker, entry.game).catch(
    ifDamaged((error) => void log.error(error.message)),
  );
  if (!save) return summariseRun(withoutArchive(entry));
  const run = summariseRun(save);
  return run && { ...run, archivedTurn: entry.turn };
}
