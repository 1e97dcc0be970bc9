import { randomUUID } from "node:crypto";
import { z } from "zod";
import { EMPTY_LEDGER, QuestLedger } from "../quests/ledger.js";
import { type Change, Collection } from "../store/collection.js";
import type { RecordValue, Store } from "../store/store.js";
import { seekerKeyOf } from "./name.js";
import { type ArchivedSave, type Save, SaveOrArchivedSchema, withMarksOfVersion1 } from "./save.js";
import { SECRET_HASH_PATTERN } from "./secrets.js";

/** Everything that is kept about one seeker, apart from their archived saves. */
export type Seeker = {
  /** Random, so that a new "Sam" inherits nothing from a deleted one. */
  readonly id: string;
  /** The key of this record: their first name, folded. It never changes, though `name` may. */
  readonly recordKey: string;
  readonly name: string;
  /** The hash of their secret words. A seeker made in code has none, and cannot sign in. */
  readonly secret: string | null;
  /** The name of their class. It is empty if they are in none. */
  readonly group: string;
  /** Read this through `classIdOf`. */
  readonly classId?: string | undefined;
  /** What the school's gradebook knows them by. */
  readonly schoolId?: string | undefined;
  /** For a pupil whom a learning platform vouches for: its id, and its id for them, encrypted. */
  readonly lti?: { readonly platform: string; readonly subject: string } | undefined;
  readonly joined: string;
  /** Latest last. A list, since a game's id is chosen by users and is no safe key for an object. */
  readonly saves: readonly (Save | ArchivedSave)[];
  /** Their progress in the quests that span games. */
  readonly course: QuestLedger;
  readonly achievements: readonly string[];
  readonly matches: MatchHistory;
};

const MatchHistory = z.object({
  /** Matches with no result yet. The write that credits a result also removes its entry here. */
  open: z.array(z.object({ match: z.string(), since: z.iso.datetime() })).readonly(),
  /** The ids of finished matches, latest last. */
  recent: z.array(z.string()).readonly(),
  tallies: z
    .array(z.object({ game: z.string(), finished: z.int().min(0), won: z.int().min(0) }))
    .readonly(),
});

/** A seeker's open matches, recent matches and totals. */
export type MatchHistory = Readonly<z.infer<typeof MatchHistory>>;

const EMPTY_MATCH_HISTORY: MatchHistory = { open: [], recent: [], tallies: [] };

/** The record of each seeker, by their `recordKey`. On files it is `seekers/NAME.json`. */
export const seekers = new Collection<Seeker>(
  "seekers",
  z.object({
    id: z.string().min(1),
    recordKey: z.string(),
    name: z.string().min(1),
    secret: z.string().regex(SECRET_HASH_PATTERN).nullable(),
    group: z.string(),
    classId: z.string().optional(),
    schoolId: z.string().optional(),
    lti: z.object({ platform: z.string(), subject: z.string() }).optional(),
    joined: z.iso.datetime(),
    saves: z.array(SaveOrArchivedSchema),
    course: QuestLedger,
    achievements: z.array(z.string()),
    matches: MatchHistory,
  }),
  [upgradeFromVersion1],
);

/**
 * Version 2 adds the key and the marks, and lets news hold messages and saves be archived. Version
 * 1's English strings are valid news, and its saves are archived by the seeker's next move.
 */
function upgradeFromVersion1(record: RecordValue, key: string): RecordValue {
  const saves = (record.saves as readonly Save[]).map((save) => ({
    ...save,
    run: { ...save.run, journal: withMarksOfVersion1(save.run.journal) },
  }));
  return { ...record, recordKey: key, saves };
}

export function newSeeker(name: string, secret: string | null, id: string = randomUUID()): Seeker {
  const joined = new Date().toISOString();
  return {
    id,
    recordKey: seekerKeyOf(name),
    name,
    secret,
    group: "",
    joined,
    saves: [],
    course: EMPTY_LEDGER,
    achievements: [],
    matches: EMPTY_MATCH_HISTORY,
  };
}

/** Enough to find a seeker's record, and to tell it from that of a later seeker with the same key. */
export type SeekerRef = Pick<Seeker, "id" | "recordKey">;

/** Undefined if they have been deleted. */
export async function readSeeker(store: Store, known: SeekerRef): Promise<Seeker | undefined> {
  const found = await seekers.read(store, known.recordKey);
  return found?.id === known.id ? found : undefined;
}

/** Changes a known seeker. `decide` gets nothing if they have been deleted meanwhile. */
export function updateSeeker<Result>(
  store: Store,
  known: SeekerRef,
  decide: (seeker: Seeker | undefined) => Change<Seeker, Result> | Promise<Change<Seeker, Result>>,
): Promise<Result> {
  return seekers.update(store, known.recordKey, (found) =>
    decide(found?.id === known.id ? found : undefined),
  );
}

export function setSchoolId(store: Store, known: SeekerRef, schoolId: string | undefined) {
  return updateSeeker(store, known, (found) => ({
    save: found && found.schoolId !== schoolId ? { ...found, schoolId } : undefined,
    result: undefined,
  }));
}

export function findSave(seeker: Seeker, game: string): Save | ArchivedSave | undefined {
  return seeker.saves.find((save) => save.game === game);
}

export function withSave(seeker: Seeker, save: Save): Seeker {
  return { ...seeker, saves: [...seeker.saves.filter(({ game }) => game !== save.game), save] };
}

export function tallyOf({ tallies }: MatchHistory, game: string) {
  return tallies.find((tally) => tally.game === game) ?? { game, finished: 0, won: 0 };
}
