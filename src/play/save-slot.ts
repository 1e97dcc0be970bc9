import { archiveOtherSaves } from "../accounts/archive.js";
import { newSeeker, type Seeker, seekers } from "../accounts/seeker.js";
import type { ActionResult } from "../engine/state.js";
import type { Change } from "../store/collection.js";
import type { Store } from "../store/store.js";
import { type Action, type LoadedGame, loadSave } from "./save.js";

/** What came of an action, and the save as it is afterwards. */
export interface ActionOutcome {
  readonly result: ActionResult;
  readonly loaded: LoadedGame;
}

/** Where a Context's save is kept: in a seeker's record, or in that of an assignment's attempts. */
export interface SaveSlot {
  /** Queues on the record and loads the save. If `decide` takes the action, writes what it gives. */
  update(decide: (loaded: LoadedGame) => ActionOutcome, action?: Action): Promise<ActionOutcome>;
  /** Set where several seekers share the save, and the last action was another's. */
  readonly wasMovedByAnother?: boolean;
}

/** A seeker's own save in one game. */
export class SeekerSlot implements SaveSlot {
  readonly #store: Store;
  readonly #first: LoadedGame;
  #isStored: boolean;

  /** A seeker who is not stored yet is stored by their first move. */
  constructor(store: Store, loaded: LoadedGame, isStored: boolean) {
    this.#store = store;
    this.#first = loaded;
    this.#isStored = isStored;
  }

  async update(decide: (loaded: LoadedGame) => ActionOutcome): Promise<ActionOutcome> {
    const { game, courses, seeker: known } = this.#first;
    const change = async (record?: Seeker): Promise<Change<Seeker, ActionOutcome>> => {
      const wasDeleted = this.#isStored && record?.id !== known.id;
      if (wasDeleted) return { result: { result: { status: "stale" }, loaded: this.#first } };

      const seeker = record ?? newSeeker(known.name, null, known.id);
      const outcome = decide(await loadSave(this.#store, game, courses, seeker));
      if (outcome.result.status !== "taken") return { result: outcome };
      const save = await archiveOtherSaves(this.#store, outcome.loaded.seeker, game.id);
      return { save, result: outcome };
    };
    const outcome = await seekers.update(this.#store, known.recordKey, change);
    this.#isStored ||= outcome.result.status === "taken";
    return outcome;
  }
}
