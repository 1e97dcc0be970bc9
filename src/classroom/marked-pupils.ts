import { placeRenamer } from "../engine/guide.js";
import type { IGame } from "../engine/state.js";
import { ifDamaged, type Store } from "../store/store.js";
import { assignments } from "./assignments/assignment.js";
import { readMarking, readResults } from "./assignments/results.js";
import { findRunSummary } from "./board.js";
import type { Scope } from "./scope.js";

/** How many of a teacher's pupils have answered in any of these places, freely or in an assignment. */
export async function countMarkedPupils(
  store: Store,
  scope: Scope,
  game: IGame,
  places: readonly string[],
): Promise<number> {
  const [rename, wanted] = [placeRenamer(game), new Set(places)];
  const isWanted = (place: string) => wanted.has(rename(place));
  const marked = new Set<string>();
  for (const seeker of await scope.seekers()) {
    const { solved = [], misses = [] } = findRunSummary(seeker, game.id) ?? {};
    if (solved.some(isWanted) || misses.some(({ place }) => isWanted(place))) marked.add(seeker.id);
  }
  const listed = (await scope.classes()).flatMap((schoolClass) => schoolClass.assignments);
  for (const { code } of listed.filter((one) => one.game === game.id)) {
    const assignment = await assignments.read(store, code).catch(ifDamaged(() => undefined));
    if (!assignment) continue;
    const results = await readResults(store, await readMarking(store, assignment, game), []);
    for (const { pupil, attempts } of results) {
      const marks = attempts.flatMap((attempt) => attempt.marks);
      if (marks.some(({ place }) => isWanted(place))) marked.add(pupil.id);
    }
  }
  return marked.size;
}
