import { updateSeeker } from "../accounts/seeker.js";
import { teachers, updateTeacher } from "../accounts/teachers.js";
import { assignments, updateAssignment } from "../classroom/assignments/assignment.js";
import { deliveries } from "../classroom/assignments/deliveries.js";
import type { Scope } from "../classroom/scope.js";
import type { Store } from "../store/store.js";
import { usedNonces } from "./launch.js";
import { platforms } from "./platforms.js";

/**
 * Removes a platform and every tie to it. Its teachers, classes, pupils and marks stay, as ordinary
 * ones. Its record goes last, so after a crash it is still listed, and can be removed again.
 */
export async function removePlatform(store: Store, owner: Scope, id: string): Promise<void> {
  for (const assignment of await assignments.readAll(store)) {
    if (assignment.lti?.platform !== id) continue;
    await deliveries.delete(store, assignment.code);
    // Its code has never let a stranger in, and must not begin to.
    await updateAssignment(store, assignment, ({ lti: _, ...now }) => ({
      ...now,
      rules: { ...now.rules, isListOnly: true },
    }));
  }
  for (const seeker of await owner.seekers()) {
    await updateSeeker(store, seeker, (now) => ({
      save: now?.lti?.platform === id ? { ...now, lti: undefined } : undefined,
      result: undefined,
    }));
  }
  for (const teacher of await teachers.readAll(store)) {
    if (teacher.lti?.platform === id)
      await updateTeacher(store, teacher.id, () => ({ lti: undefined }));
  }
  await usedNonces.delete(store, id);
  await platforms.delete(store, id);
}
