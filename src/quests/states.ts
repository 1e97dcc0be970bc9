import { type Entry, type Status, timesDone } from "./ledger.js";
import { type Deed, isSameDeed } from "./objective.js";

/** What a quest's State needs to know to decide what comes next. */
export interface Facts {
  /** Switched on, with every prerequisite completed. */
  readonly open: boolean;
  readonly accepted: boolean;
  readonly met: number;
  readonly needs: number;
}

/** One status of a quest, and the ways out of it. */
export abstract class QuestState {
  /** The one test, for showing the button and for taking the quest. */
  readonly acceptable: boolean = false;
  readonly listening: boolean = false;

  /** One transition, or this status again if none is due. */
  abstract next(facts: Facts): Status;

  hear(entry: Entry, _deed: Deed): Entry {
    return entry;
  }
}

/** Before a quest is under way, the same facts decide where it goes. */
abstract class WaitingState extends QuestState {
  next({ open, accepted }: Facts): Status {
    if (!open) return "unavailable";
    return accepted ? "obtained" : "available";
  }
}

class UnavailableState extends WaitingState {}

class AvailableState extends WaitingState {
  override readonly acceptable = true;
}

/** Only an accepted quest counts what the seeker does. */
abstract class AcceptedState extends QuestState {
  override readonly listening = true;

  override hear(entry: Entry, { type, target }: Deed): Entry {
    const count = { type, target, count: timesDone(entry, { type, target }) + 1 };
    return { ...entry, counts: [...entry.counts.filter((own) => !isSameDeed(own, count)), count] };
  }
}

class ObtainedState extends AcceptedState {
  next({ open, met }: Facts): Status {
    if (!open) return "unavailable";
    return met > 0 ? "in-progress" : "obtained";
  }
}

class InProgressState extends AcceptedState {
  next({ open, met, needs }: Facts): Status {
    if (!open) return "unavailable";
    // Only an edit of the quest can take back an objective that was met.
    if (met === 0) return "obtained";
    return met >= needs ? "completed" : "in-progress";
  }
}

class CompletedState extends QuestState {
  next(): Status {
    return "completed";
  }
}

export const STATES: Readonly<Record<Status, QuestState>> = {
  unavailable: new UnavailableState(),
  available: new AvailableState(),
  obtained: new ObtainedState(),
  "in-progress": new InProgressState(),
  completed: new CompletedState(),
};
