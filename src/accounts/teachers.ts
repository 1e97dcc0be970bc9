import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Log } from "../runtime/log.js";
import { Collection } from "../store/collection.js";
import { withLock } from "../store/queue.js";
import { RecordIndex } from "../store/record-index.js";
import type { Store } from "../store/store.js";
import { foldName } from "../text/names.js";
import { SECRET_HASH_PATTERN } from "./secrets.js";

/** It cannot change, because the ids of a teacher's games begin with theirs. */
export const TEACHER_ID_LENGTH = 10;

const Teacher = z.object({
  id: z.string(),
  /** What they sign in with. No two teachers have the same. */
  name: z.string().min(1),
  /** The hash of their password. They have none until they accept an invitation. */
  password: z.string().regex(SECRET_HASH_PATTERN).nullable(),
  /** Their latest invitation. Only the hash of its code is kept. */
  invitation: z
    .object({ hash: z.string(), expires: z.iso.datetime(), isUsed: z.boolean() })
    .nullable(),
  /** The folders of games that removed teachers left to them. Their own is named by their id. */
  inheritedFolders: z.array(z.string()).readonly(),
  /** The ids of the games that colleagues share with them. */
  sharedGames: z.array(z.string()).readonly(),
  /** For a teacher whom a learning platform vouches for: its id, and a hash of its id for them. */
  lti: z.object({ platform: z.string(), identity: z.string() }).optional(),
  /** Set once their removal has begun. From then on they cannot sign in. */
  isLeaving: z.boolean(),
});

/** A teacher whom the owner has invited, or a platform has sent. The owner has no such record. */
export type Teacher = Readonly<z.infer<typeof Teacher>>;

export const teachers = new Collection<Teacher>("teachers", Teacher);

/** Grouped by their folded names. */
export function createTeacherIndex(store: Store, log: Log): RecordIndex<Teacher> {
  return new RecordIndex(store, log, {
    collection: teachers,
    summarise: (one) => one,
    groupOf: ({ name }) => foldName(name),
  });
}

export function newTeacher(name: string): Teacher {
  return {
    id: randomBytes(TEACHER_ID_LENGTH / 2).toString("hex"),
    name,
    password: null,
    invitation: null,
    inheritedFolders: [],
    sharedGames: [],
    isLeaving: false,
  };
}

/** The names of the folders that hold a teacher's games. */
export function foldersOf({ id, inheritedFolders }: Teacher): string[] {
  return [id, ...inheritedFolders];
}

/** Undefined if they have been removed, or are being removed. */
export async function readTeacher(store: Store, id: string): Promise<Teacher | undefined> {
  const found = await teachers.read(store, id);
  return found?.isLeaving ? undefined : found;
}

/** Resolves to the new record. Undefined if there is no such teacher, or `change` gave nothing. */
export function updateTeacher(
  store: Store,
  id: string,
  change: (now: Teacher) => Partial<Teacher> | undefined,
): Promise<Teacher | undefined> {
  return teachers.update(store, id, (now) => {
    const changes = now && change(now);
    const save = now && changes && { ...now, ...changes };
    return { save, result: save };
  });
}

/** Teachers are added and removed one at a time, so names stay unique and no heir leaves midway. */
export function withTeachersLock<T>(store: Store, task: () => Promise<T>): Promise<T> {
  return withLock(store, "teachers", task);
}
