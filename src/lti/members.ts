/*
 * Finds or makes the teacher, the class and the pupil of a launch. Each is found by a hash of the
 * platform's ids, never by name. What ties one to the platform is in its own record, and goes with it.
 */

import { hash } from "node:crypto";
import { ADMIN_ACCOUNT } from "../accounts/admin-password.js";
import { membershipOf } from "../accounts/class-id.js";
import {
  findFreeName,
  fitName,
  parseSeekerName,
  seekerKeyOf,
  withoutUnprintable,
} from "../accounts/name.js";
import { findHolder, insertUnderKey } from "../accounts/namesakes.js";
import { DerivedKey, loadSigningKey } from "../accounts/secrets.js";
import { newSeeker, readSeeker, type Seeker, type SeekerRef, seekers } from "../accounts/seeker.js";
import {
  newTeacher,
  readTeacher,
  type Teacher,
  teachers,
  withTeachersLock,
} from "../accounts/teachers.js";
import { findFreeClassName, shareClass } from "../classroom/class-actions.js";
import { classes, newClass, type SchoolClass, updateClass } from "../classroom/classes.js";
import type { Scope } from "../classroom/scope.js";
import { isRefusal } from "../engine/state.js";
import { withLock } from "../store/queue.js";
import type { Store } from "../store/store.js";
import type { Language } from "../text/language.js";
import { msg } from "../text/message.js";
import type { Launch } from "./launch.js";

/** What it takes to act on a launch. */
export interface LaunchContext {
  readonly store: Store;
  readonly owner: Scope;
  /** For the name of someone whom the platform does not name. */
  readonly language: Language;
  readonly launch: Launch;
}

function hashOf({ platform }: Launch, ...ids: string[]): string {
  return hash("sha256", JSON.stringify([platform.id, ...ids])).slice(0, 32);
}

/** Undefined while the owner is removing them. */
export async function findOrCreateTeacher(context: LaunchContext): Promise<Teacher | undefined> {
  const { store, owner, launch } = context;
  const lti = { platform: launch.platform.id, identity: hashOf(launch, "teacher", launch.subject) };
  const isThem = (teacher: Teacher) => teacher.lti?.identity === lti.identity;
  const indexed = (await owner.teachers()).find(isThem);
  if (indexed) return readTeacher(store, indexed.id);

  return withTeachersLock(store, async () => {
    const all = await teachers.readAll(store);
    const known = all.find(isThem);
    if (known) return readTeacher(store, known.id);
    const name = await findFreeName(nameFor(context, "teacher", lti.identity), (candidate) =>
      all.some((other) => seekerKeyOf(other.name) === seekerKeyOf(candidate)),
    );
    const save = { ...newTeacher(name), lti };
    return teachers.update(store, save.id, () => ({ save, result: save }));
  });
}

export function classIdOfCourse(launch: Launch): string {
  return hashOf(launch, "course", launch.course.id);
}

/** A course's class is the owner's until one of its teachers comes. Those who come later share it. */
export async function findOrCreateClass(
  context: LaunchContext,
  teacher?: Teacher,
): Promise<SchoolClass> {
  const { store, owner, launch } = context;
  const id = classIdOfCourse(launch);
  const known = await classes.read(store, id);
  if (known) return teacher ? admitTeacher(store, known, teacher.id) : known;

  const holder = teacher?.id ?? ADMIN_ACCOUNT;
  const name = await findFreeClassName(owner, nameFor(context, "course", id), holder);
  const made = newClass({ id, name }, holder);
  const found = await classes.update<SchoolClass>(store, id, (now) =>
    now ? { result: now } : { save: made, result: made },
  );
  return teacher ? admitTeacher(store, found, teacher.id) : found;
}

async function admitTeacher(store: Store, schoolClass: SchoolClass, teacher: string) {
  if (schoolClass.teacher === ADMIN_ACCOUNT)
    await updateClass(store, schoolClass, (now) =>
      now.teacher === ADMIN_ACCOUNT ? { teacher } : {},
    );
  const now = (await classes.read(store, schoolClass.id)) ?? schoolClass;
  if (now.teacher !== teacher && !now.sharedWith.includes(teacher))
    await shareClass(store, now, teacher, true);
  return now;
}

/** No name begins with a space, so no other seeker has such a key. */
const PUPIL_KEY_PREFIX = " lti ";

/** A seeker is in one class, so a person in two courses is two seekers. They have no secret words. */
export async function findOrCreatePupil(
  context: LaunchContext,
  schoolClass: SchoolClass,
): Promise<Seeker> {
  const { store, launch } = context;
  const identity = hashOf(launch, "pupil", launch.course.id, launch.subject);
  const recordKey = PUPIL_KEY_PREFIX + identity;
  const create = async () => {
    const name = await findFreeName(nameFor(context, "pupil", identity), async (name) =>
      Boolean(await findHolder(store, { name, key: seekerKeyOf(name) }, schoolClass.id)),
    );
    const subject = (await loadSubjectKey(store)).encrypt(launch.subject);
    const lti = { platform: launch.platform.id, subject };
    return insertUnderKey(store, {
      ...newSeeker(name, null),
      ...membershipOf(schoolClass),
      recordKey,
      lti,
    });
  };
  const read = () => seekers.read(store, recordKey);
  return (
    (await read()) ??
    withLock(store, `class ${schoolClass.id}`, async () => (await read()) ?? create())
  );
}

/** The platform's id for a pupil, which their marks are sent under. */
export async function readSubject(store: Store, pupil: SeekerRef): Promise<string | undefined> {
  const lti = (await readSeeker(store, pupil))?.lti;
  const subject = lti && (await loadSubjectKey(store)).decrypt(lti.subject);
  return typeof subject === "string" ? subject : undefined;
}

/** A subject is kept encrypted, because some platforms make it from an e-mail address. */
async function loadSubjectKey(store: Store): Promise<DerivedKey> {
  return new DerivedKey(await loadSigningKey(store), "lti subject");
}

/** The platform's name for someone or for the course, or else one such as "Pupil 4F2A". */
function nameFor(
  { launch, language }: LaunchContext,
  kind: "teacher" | "pupil" | "course",
  id: string,
) {
  const words = (kind === "course" ? launch.course.name : launch.name).slice(0, 200).split(/\s+/);
  const kept = words.filter((word) => !/.@./.test(word)).join(" ");
  const parsed = parseSeekerName(fitName(withoutUnprintable(kept)));
  if (!isRefusal(parsed)) return parsed.name;
  return `${language.format(msg(`unnamed.${kind}`))} ${id.slice(0, 4).toUpperCase()}`;
}
