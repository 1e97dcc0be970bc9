import { ADMIN_ACCOUNT } from "../accounts/admin-password.js";
import { forgetGuessesAt } from "../accounts/backoff.js";
import { classIdOf, membershipOf } from "../accounts/class-id.js";
import { updateSeeker } from "../accounts/seeker.js";
import {
  foldersOf,
  readTeacher,
  teachers,
  updateTeacher,
  withTeachersLock,
} from "../accounts/teachers.js";
import { type Refusal, refuse } from "../engine/state.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { findFreeClassName, shareClass } from "./class-actions.js";
import { classes, type SchoolClass, updateClass } from "./classes.js";
import type { Scope } from "./scope.js";

/**
 * Removes a teacher, and hands their classes and games to the `heir`. They are shut out first and
 * their record goes last, so after a crash the owner sees that the removal must be repeated.
 */
export function removeTeacher(
  store: Store,
  owner: Scope,
  id: string,
  heir: string,
): Promise<Refusal | undefined> {
  return withTeachersLock(store, async () => {
    const isValidHeir = heir === ADMIN_ACCOUNT || (heir !== id && (await readTeacher(store, heir)));
    if (!isValidHeir) return refuse(msg("teachers.noHeir"));
    const leaver = await updateTeacher(store, id, () => ({ isLeaving: true, invitation: null }));
    if (!leaver) return undefined;

    for (const schoolClass of await classes.readAll(store)) {
      if (schoolClass.sharedWith.includes(id)) await shareClass(store, schoolClass, id, false);
      if (schoolClass.teacher === id) await handOn(store, owner, schoolClass, heir);
    }
    // The owner has no record, and may change every game anyway.
    await updateTeacher(store, heir, ({ inheritedFolders }) => ({
      inheritedFolders: [...new Set([...inheritedFolders, ...foldersOf(leaver)])],
    }));
    await forgetGuessesAt(store, (account) => account === id);
    await teachers.delete(store, id);
    return undefined;
  });
}

async function handOn(store: Store, owner: Scope, schoolClass: SchoolClass, heir: string) {
  const { id } = schoolClass;
  const name = await findFreeClassName(owner, schoolClass.name, heir);
  for (const pupil of await owner.pupilsOf(schoolClass)) {
    if (pupil.group === name) continue;
    await updateSeeker(store, pupil, (now) => ({
      save: now && classIdOf(now) === id ? { ...now, ...membershipOf({ id, name }) } : undefined,
      result: undefined,
    }));
  }
  await updateClass(store, schoolClass, ({ sharedWith }) => ({
    name,
    teacher: heir,
    sharedWith: sharedWith.filter((colleague) => colleague !== heir),
  }));
}
