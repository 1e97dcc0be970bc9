import { z } from "zod";
import { ADMIN_ACCOUNT } from "../accounts/admin-password.js";
import { type ClassRef, makeClassId } from "../accounts/class-id.js";
import type { Log } from "../runtime/log.js";
import { Collection } from "../store/collection.js";
import { RecordIndex } from "../store/record-index.js";
import type { Store } from "../store/store.js";
import { type Message, msg } from "../text/message.js";
import { foldName } from "../text/names.js";

const SchoolClass = z.object({
  id: z.string(),
  name: z.string().min(1),
  /** The id of the teacher whose class it is. */
  teacher: z.string(),
  /** The ids of the colleagues that it is shared with. */
  sharedWith: z.array(z.string()).readonly(),
  /** Latest last. */
  assignments: z
    .array(z.object({ code: z.string(), game: z.string(), created: z.iso.datetime() }))
    .readonly(),
});

/** A class. Its pupils are the seekers whose records name it. */
export type SchoolClass = Readonly<z.infer<typeof SchoolClass>>;

export const classes = new Collection<SchoolClass>("classes", SchoolClass);

/** Grouped by their folded names. */
export function createClassIndex(store: Store, log: Log): RecordIndex<SchoolClass> {
  return new RecordIndex(store, log, {
    collection: classes,
    summarise: (one) => one,
    groupOf: ({ name }) => foldName(name),
  });
}

/** A class as it is made. A group of release 0.1 counts as one of these until it gets a record. */
export function newClass({ id, name }: ClassRef, teacher = ADMIN_ACCOUNT): SchoolClass {
  return { id, name, teacher, sharedWith: [], assignments: [] };
}

/** Makes a teacher's class, or gives the one that they have of this name. */
export async function createClass(
  store: Store,
  teacher: string,
  name: string,
): Promise<SchoolClass> {
  for (let attempt = 0; ; attempt++) {
    const made = newClass({ id: makeClassId(teacher, name, attempt), name }, teacher);
    const found = await classes.update(store, made.id, (now) =>
      now ? { result: now } : { save: made, result: made },
    );
    if (found.teacher === teacher && foldName(found.name) === foldName(name)) return found;
  }
}

export function updateClass(
  store: Store,
  known: SchoolClass,
  change: (now: SchoolClass) => Partial<SchoolClass>,
): Promise<void> {
  return classes.update(store, known.id, (now = known) => ({
    save: { ...now, ...change(now) },
    result: undefined,
  }));
}

/** "30 seekers in 7B". An empty name stands for no class. */
export function describeSeekersIn(count: number, group: string): Message {
  return group ? msg("seekers.inGroup", { count, group }) : msg("seekers.inNoGroup", { count });
}
