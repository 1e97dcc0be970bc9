import { findFreeName } from "../accounts/name.js";
import { withMembership } from "../catalogue/site-settings.js";
import type { Store } from "../store/store.js";
import { deleteAssignmentsOf } from "./assignments/deleting.js";
import { classes, type SchoolClass, updateClass } from "./classes.js";
import type { Scope } from "./scope.js";
import { deleteSeekers } from "./teacher-actions.js";

/** Shares a class with a colleague, or ends that. */
export function shareClass(store: Store, known: SchoolClass, colleague: string, isShared: boolean) {
  return updateClass(store, known, ({ sharedWith }) => ({
    sharedWith: withMembership(sharedWith, colleague, isShared),
  }));
}

/** Deletes a class, its assignments and its pupils. Its record goes last, so a crash leaves it listed. */
export async function deleteClass(store: Store, scope: Scope, schoolClass: SchoolClass) {
  // These go first, so that no code lets anyone else in.
  await deleteAssignmentsOf(store, schoolClass);
  await deleteSeekers(store, await scope.pupilsOf(schoolClass));
  // That takes a while, in which more may have joined.
  const latecomers = await scope.pupilsOf(schoolClass);
  if (latecomers.length > 0) await deleteSeekers(store, latecomers);
  await classes.delete(store, schoolClass.id);
}

/** If the teacher has a 7B already, another that they are given becomes "7B (2)". */
export function findFreeClassName(owner: Scope, name: string, teacher: string): Promise<string> {
  return findFreeName(name, async (candidate) =>
    (await owner.classesNamed(candidate)).some((namesake) => namesake.teacher === teacher),
  );
}
