import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { totalsOf } from "../play/journal.js";
import { mapInSlices } from "../runtime/time-slicer.js";
import { ifDamaged, type Store } from "../store/store.js";
import { readAssignmentsOf } from "./assignments/assignment.js";
import { attemptRecords, participantOf } from "./assignments/attempts.js";
import { findRunSummary } from "./board.js";
import type { Scope } from "./scope.js";

/* Who an edit of a game's places would concern, in free play and in every assignment of the game. */

/** The ids of the seekers who have been at one place. */
export interface Visitors {
  /** Those who have a mark for its question, or have solved it. */
  readonly answered: Set<string>;
  readonly standing: Set<string>;
}

/** The visitors of each of these places. A shared game's edit concerns colleagues' pupils too, so `school` is the owner's scope. */
export async function findVisitors(
  store: Store,
  school: Scope,
  game: IGame,
  places: readonly string[],
): Promise<ReadonlyMap<string, Visitors>> {
  const found = new Map(
    places.map((id) => [id, { answered: new Set<string>(), standing: new Set<string>() }]),
  );
  if (places.length === 0) return found;
  const rename = placeRenamer(game);
  const note = (seeker: string, current: string | undefined, answered: readonly string[]) => {
    if (current !== undefined) found.get(rename(current))?.standing.add(seeker);
    for (const place of answered) found.get(rename(place))?.answered.add(seeker);
  };

  await mapInSlices(await school.seekers(), (seeker) => {
    const run = findRunSummary(seeker, game.id);
    if (run) note(seeker.id, run.place, [...run.solved, ...run.marks.map(({ place }) => place)]);
  });
  for (const schoolClass of await school.classes()) {
    for (const assignment of await readAssignmentsOf(store, schoolClass, game.id)) {
      await mapInSlices(assignment.entrants, async (entrant) => {
        const { key } = participantOf(assignment, entrant);
        const record = await attemptRecords.read(store, key).catch(ifDamaged(() => undefined));
        if (!record) return;
        const marks = [...record.earlier, totalsOf(record.save)].flatMap(({ marks }) => marks);
        note(
          entrant.id,
          record.save.mark?.place,
          marks.map(({ place }) => place),
        );
      });
    }
  }
  return found;
}
