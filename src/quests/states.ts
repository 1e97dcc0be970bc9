import { type QuestEntry, type QuestStatus, timesCounted } from "./ledger.js";
import { isSameEvent, type QuestEvent } from "./quest.js";

/** What a quest's State needs to know to decide what comes next. */
export interface QuestFacts {
  /** Switched on, with every prerequisite completed. */
  readonly open: boolean;
  readonly accepted: boolean;
  /** How many objectives are met, and how many have to be. */
  readonly met: number;
  readonly needs: number;
}

/** A quest is a second state machine. This is the State for one of its statuses. */
abstract class QuestState {
  /** Decides both whether the Accept button is shown, and whether pressing it works. */
  readonly acceptable: boolean = false;
  readonly countsEvents: boolean = false;

  /** The next status, which is this one again if no transition is due. */
  abstract next(facts: QuestFacts): QuestStatus;

  countEvent(entry: QuestEntry, _event: QuestEvent): QuestEntry {
    return entry;
  }
}

/** Before a quest is under way, the same facts decide where it goes. */
abstract class WaitingState extends QuestState {
  next({ open, accepted }: QuestFacts): QuestStatus {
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
  override readonly countsEvents = true;

  override countEvent(entry: QuestEntry, { type, target }: QuestEvent): QuestEntry {
    const count = { type, target, count: timesCounted(entry, { type, target }) + 1 };
    return { ...entry, counts: [...entry.counts.filter((own) => !isSameEvent(own, count)), count] };
  }
}

class ObtainedState extends AcceptedState {
  next({ open, met }: QuestFacts): QuestStatus {
    if (!open) return "unavailable";
    return met > 0 ? "in-progress" : "obtained";
  }
}

class InProgressState extends AcceptedState {
  next({ open, met, needs }: QuestFacts): QuestStatus {
    if (!open) return "unavailable";
    // Only an edit of the quest can take back an objective that was met.
    if (met === 0) return "obtained";
    return met >= needs ? "completed" : "in-progress";
  }
}

class CompletedState extends QuestState {
  next(): QuestStatus {
    return "completed";
  }
}

export const QUEST_STATES: Readonly<Record<QuestStatus, QuestState>> = {
  unavailable: new UnavailableState(),
  available: new AvailableState(),
  obtained: new ObtainedState(),
  "in-progress": new InProgressState(),
  completed: new CompletedState(),
};
