/*
 * An invitation is a one-time link with which a teacher chooses a password. Its code is the
 * teacher's id and then a secret. Opening the link changes nothing, because mail scanners open links.
 */

import { createHmac, hash } from "node:crypto";
import { type Refusal, refuse } from "../engine/state.js";
import type { Store } from "../store/store.js";
import { msg } from "../text/message.js";
import { foldName } from "../text/names.js";
import { hashPassword } from "./admin-password.js";
import { forgetGuessesAt } from "./backoff.js";
import type { SeekerName } from "./name.js";
import { loadSigningKey } from "./secrets.js";
import {
  newTeacher,
  readTeacher,
  TEACHER_ID_LENGTH,
  type Teacher,
  teachers,
  updateTeacher,
  withTeachersLock,
} from "./teachers.js";

export const INVITATION_DAYS = 7;

/**
 * Adds a teacher, and resolves to the code of their invitation. `nonce` is a secret of the owner's
 * form. The code follows from it, so a form that is sent twice gives the same link both times.
 */
export function inviteTeacher(
  store: Store,
  { name, key }: SeekerName,
  nonce: string,
): Promise<string | Refusal> {
  return withTeachersLock(store, async () => {
    const holder = (await teachers.readAll(store)).find((one) => foldName(one.name) === key);
    const teacher = holder ?? newTeacher(name);
    const code = await deriveCode(store, teacher, nonce);
    if (holder) return isInvitedBy(holder, code) ? code : refuse(msg("teachers.nameTaken"));
    const save = { ...teacher, invitation: newInvitation(code) };
    return teachers.update(store, teacher.id, () => ({ save, result: code }));
  });
}

/** Replaces a teacher's link. Their password goes on working until they use the new one. */
export async function renewInvitation(store: Store, teacher: Teacher, nonce: string) {
  const code = await deriveCode(store, teacher, nonce);
  await updateTeacher(store, teacher.id, () => ({ invitation: newInvitation(code) }));
  return code;
}

/** The teacher whose latest invitation this is, used or not. Undefined once it has lapsed. */
export async function findInvitedTeacher(store: Store, code: string): Promise<Teacher | undefined> {
  const teacher = await readTeacher(store, code.slice(0, TEACHER_ID_LENGTH));
  return teacher && isInvitedBy(teacher, code) ? teacher : undefined;
}

/** Sets the password, which signs their other devices out. Undefined unless the link was unused. */
export async function acceptInvitation(store: Store, code: string, chosen: string) {
  const password = await hashPassword(chosen);
  const teacher = await updateTeacher(store, code.slice(0, TEACHER_ID_LENGTH), (now) =>
    now.invitation?.isUsed === false && isInvitedBy(now, code)
      ? { password, invitation: { ...now.invitation, isUsed: true } }
      : undefined,
  );
  // Someone who forgot their password has been guessing, and should not wait to use the new one.
  if (teacher) await forgetGuessesAt(store, (id) => id === teacher.id);
  return teacher;
}

/** Whether the teacher has a link that would work now. */
export function hasOpenInvitation({ invitation }: Teacher): boolean {
  return invitation?.isUsed === false && Date.parse(invitation.expires) > Date.now();
}

function isInvitedBy({ invitation }: Teacher, code: string): boolean {
  return invitation?.hash === hash("sha256", code) && Date.parse(invitation.expires) > Date.now();
}

function newInvitation(code: string): Teacher["invitation"] {
  const expires = new Date(Date.now() + INVITATION_DAYS * 24 * 60 * 60_000).toISOString();
  return { hash: hash("sha256", code), expires, isUsed: false };
}

/** The password's hash goes in too, so that an old form cannot bring a used link back to life. */
async function deriveCode(store: Store, { id, password }: Teacher, nonce: string): Promise<string> {
  const key = await loadSigningKey(store);
  const secret = createHmac("sha256", key).update(`invitation ${id} ${password} ${nonce}`);
  return id + secret.digest("hex").slice(0, 32);
}
