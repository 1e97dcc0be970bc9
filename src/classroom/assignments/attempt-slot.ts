import { newSeeker } from "../../accounts/seeker.js";
import { ANSWER, type IGame, type Refusal, refuse } from "../../engine/state.js";
import { Context } from "../../play/context.js";
import { totalsOf } from "../../play/journal.js";
import { type Action, type LoadedGame, refusedResult, restoreSave } from "../../play/save.js";
import type { ActionOutcome, SaveSlot } from "../../play/save-slot.js";
import { scoreOf } from "../../play/score.js";
import { QuestSet } from "../../quests/quest-set.js";
import type { Change } from "../../store/collection.js";
import type { Store } from "../../store/store.js";
import { truncate } from "../../text/format.js";
import { msg } from "../../text/message.js";
import { type Assignment, assignments, type Entrant, findEntrant } from "./assignment.js";
import type { AttemptStatus, AttemptsRecord, LastAction } from "./attempts.js";
import {
  attemptRecords,
  attemptsIn,
  participantOf,
  readAttemptStatus,
  secondsOn,
  statusOf,
  worthOf,
} from "./attempts.js";
import { WAS_REMOVED } from "./entering.js";

/** An attempt counts towards no course. */
const NO_COURSES = new QuestSet([]);

const MAX_ACTION_TEXT = 80;

/** The ordinary Context, over the current attempt of this pupil or of their team. */
export async function openAttempt(
  store: Store,
  assignment: Assignment,
  game: IGame,
  entrant: Entrant,
) {
  const status = await readAttemptStatus(store, assignment, participantOf(assignment, entrant));
  const slot = new AttemptSlot(store, assignment.code, game, entrant.id, status);
  return { status, context: Context.inSlot(slot, loadAttempt(game, status)) };
}

/** A run needs a seeker, whose id seeds its dice. An attempt has one of its own, who is never stored. */
function loadAttempt(game: IGame, { participant, record }: AttemptStatus): LoadedGame {
  const seeker = newSeeker(participant.key, null, `${participant.key} ${participant.entered}`);
  return restoreSave(game, NO_COURSES, seeker, record?.save);
}

/** Whether a restart would begin another attempt. Otherwise it goes back to the start of this one. */
export function restartsAsNewAttempt({ isOver, mayRetry, record }: AttemptStatus): boolean {
  return mayRetry && (isOver || record?.save.mark?.ending === "lose");
}

/** Keeps a save among an assignment's attempts, and holds every action to its clock and its rules. */
class AttemptSlot implements SaveSlot {
  readonly #store: Store;
  readonly #code: string;
  readonly #game: IGame;
  readonly #pupil: string;
  #status: AttemptStatus;

  constructor(store: Store, code: string, game: IGame, pupil: string, status: AttemptStatus) {
    this.#store = store;
    this.#code = code;
    this.#game = game;
    this.#pupil = pupil;
    this.#status = status;
  }

  get wasMovedByAnother(): boolean {
    return this.#status.record?.lastAction.by !== this.#pupil;
  }

  async update(
    decide: (loaded: LoadedGame) => ActionOutcome,
    action?: Action,
  ): Promise<ActionOutcome> {
    const { key } = this.#status.participant;
    const outcome = await attemptRecords.update(this.#store, key, (record) =>
      this.#change(record, decide, action),
    );
    const isNew = outcome.result.status === "taken" && !this.#status.record;
    if (isNew && (await this.#isOwnerGone())) await attemptRecords.delete(this.#store, key);
    return outcome;
  }

  /** Whether the assignment, or a pupil who plays alone, was deleted while a move made their record. */
  async #isOwnerGone(): Promise<boolean> {
    if (this.#status.participant.team) return !(await assignments.read(this.#store, this.#code));
    return !(await this.#readEntry());
  }

  async #change(
    record: AttemptsRecord | undefined,
    decide: (loaded: LoadedGame) => ActionOutcome,
    action: Action | undefined,
  ): Promise<Change<AttemptsRecord, ActionOutcome>> {
    // Read at the last moment, so that no move which queued before a pause is taken after it.
    const entry = await this.#readEntry();
    if (entry)
      this.#status = statusOf(
        entry.assignment,
        participantOf(entry.assignment, entry.entrant),
        record,
      );
    const status = this.#status;
    const before = loadAttempt(this.#game, status);
    const outcome = decide(before);
    if (outcome.result.status !== "taken") return { result: outcome };

    const refused = (why: Refusal) => ({ result: { result: refusedResult(why), loaded: before } });
    if (!entry || entry.entrant.isRemoved) return refused(WAS_REMOVED);
    const isRetry = action === "restart" && restartsAsNewAttempt(status);
    if (!isRetry && !isInTime(status, action)) return refused(refuse(msg("attempt.tooLate")));

    const lastAction = { by: action && this.#pupil, ...describeAction(before, action) };
    const kept = isRetry
      ? nextAttempt(status, outcome.loaded)
      : sameAttempt(status, outcome.loaded);
    return { save: { ...kept, lastAction }, result: outcome };
  }

  async #readEntry() {
    const assignment = await assignments.read(this.#store, this.#code);
    const entrant = assignment && findEntrant(assignment, this.#pupil);
    return entrant && { assignment, entrant };
  }
}

/** `action` is undefined where a teacher lets a pupil past, which is allowed during a pause too. */
function isInTime({ clock, isOver }: AttemptStatus, action: Action | undefined): boolean {
  return (
    !isOver && (clock.status === "running" || (clock.status === "paused" && action === undefined))
  );
}

function sameAttempt({ participant, record, clock }: AttemptStatus, { game, save }: LoadedGame) {
  const current = {
    started: record?.current.started ?? participant.entered,
    seconds: secondsOn(clock),
    isFinished: save.mark?.ending === "win" || save.mark?.ending === "end",
    outOf: scoreOf(totalsOf(save).marks, game.guide)?.outOf ?? 0,
  };
  return { earlier: record?.earlier ?? [], current, save };
}

function nextAttempt(status: AttemptStatus, { game, save }: LoadedGame) {
  const outOf = worthOf(game);
  return {
    earlier: attemptsIn(status, outOf),
    current: { started: new Date().toISOString(), seconds: 0, isFinished: false, outOf },
    save: { ...save, earlier: undefined, guesses: [], results: [] },
  };
}

function describeAction({ game, save }: LoadedGame, action: Action = "letPast"): LastAction {
  if (typeof action === "string") return { kind: action };
  if (action.id === ANSWER) {
    const text = Object.values(action.fields ?? {}).join(", ");
    return { kind: "answer", text: truncate(text, MAX_ACTION_TEXT) };
  }
  const { progress } = save.run;
  const offer = game
    .stateOf(progress)
    .moves(progress)
    .find(({ id }) => id === action.id);
  return { kind: "move", text: truncate(offer?.label ?? action.id, MAX_ACTION_TEXT) };
}
