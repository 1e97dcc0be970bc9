import { hash } from "node:crypto";
import { z } from "zod";
import { classIdOf } from "../../accounts/class-id.js";
import type { Seeker } from "../../accounts/seeker.js";
import { isRefusal, type Refusal } from "../../engine/state.js";
import { Collection } from "../../store/collection.js";
import { ifDamaged, type Store } from "../../store/store.js";
import { classes, type SchoolClass, updateClass } from "../classes.js";

/* A game that is set for a class: its rules, its clock's events, and who has entered. */

export const MAX_ATTEMPTS = 20;
export const MAX_MINUTES = 24 * 60;
export const MAX_TEAM_SIZE = 50;
export const MAX_ENTRANTS = 500;

/** Which of a pupil's attempts gives their mark. */
export const COUNTING_RULES = ["first", "best", "last"] as const;

const Time = z.iso.datetime();

const AssignmentRules = z.object({
  /** Whether only pupils who are in the class already may enter. */
  isListOnly: z.boolean(),
  /** The time limit of one attempt. */
  minutes: z.number().positive().optional(),
  closes: Time.optional(),
  /** The teacher's, in which times are shown. */
  timeZone: z.string(),
  maxAttempts: z.int().min(1),
  counts: z.enum(COUNTING_RULES),
  /** Set if it is played in teams. */
  teamSize: z.int().min(2).optional(),
  /** Whether the teams are dealt out at the start, and not formed by the pupils. */
  dealsTeams: z.boolean(),
});

export type AssignmentRules = Readonly<z.infer<typeof AssignmentRules>>;

const ClockEvent = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["start", "pause", "end"]), at: Time }),
  z.object({
    type: z.literal("extend"),
    at: Time,
    minutes: z.number().positive(),
    /** The id of the one pupil that it is for, if it is not for all. */
    pupil: z.string().optional(),
    /** From the form that asked for it, so that a double tap gives the time once. */
    once: z.string(),
  }),
]);

const Entrant = z.object({
  id: z.string(),
  recordKey: z.string(),
  entered: Time,
  /** The number of their team. */
  team: z.int().optional(),
  isRemoved: z.boolean().optional(),
  /** The id of the entrant that their browser was signed in as. It may be one pupil under two names. */
  cameAfter: z.string().optional(),
});

/** A pupil who has entered an assignment. */
export type Entrant = Readonly<z.infer<typeof Entrant>>;

/** A team that was dealt out has no name, only its number. */
const Team = z.object({ number: z.int(), name: z.string().optional(), formed: Time });

export type Team = Readonly<z.infer<typeof Team>>;

/** The link in a learning platform's course that an assignment belongs to. */
const PlatformLink = z.object({
  platform: z.string(),
  /** The link holds this beside the code. Pupils see the code, so that alone must not make a copy. */
  secret: z.string(),
  /** The platform's id for the link, once it has been followed. */
  resourceLink: z.string().optional(),
  /** The address of its column in the gradebook. */
  lineItem: z.string().optional(),
});

const Assignment = z.object({
  code: z.string(),
  classId: z.string(),
  game: z.string(),
  /** The game's title when it was set, for results that outlive the game. */
  title: z.string(),
  created: Time,
  rules: AssignmentRules,
  /** In the order that they happened. Before the first start, pupils are in the waiting room. */
  events: z.array(ClockEvent).readonly(),
  entrants: z.array(Entrant).readonly(),
  teams: z.array(Team).readonly(),
  /** The marks that the teacher has set by hand. */
  overrides: z.array(z.object({ pupil: z.string(), points: z.number() })).readonly(),
  lti: PlatformLink.optional(),
});

export type Assignment = Readonly<z.infer<typeof Assignment>>;

/** By code. */
export const assignments = new Collection<Assignment>("assignments", Assignment);

export function findEntrant({ entrants }: Assignment, id: string | undefined): Entrant | undefined {
  return entrants.find((entrant) => entrant.id === id);
}

export function membersOf({ entrants }: Assignment, team: number): Entrant[] {
  return entrants.filter((entrant) => entrant.team === team && !entrant.isRemoved);
}

/** No vowels, so that a code spells no word, and nothing that can be misread as another sign. */
const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXYZ23456789";
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Reads a code as a pupil may type it: in any case, and with spaces or hyphens. */
export async function findAssignment(store: Store, typed: string): Promise<Assignment | undefined> {
  const code = typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
  return CODE.test(code) ? assignments.read(store, code) : undefined;
}

interface NewAssignment extends Pick<Assignment, "game" | "title" | "rules" | "lti"> {
  readonly hasWaitingRoom: boolean;
  /** A secret that the code follows from, so that a form which is sent twice makes one assignment. */
  readonly seed: string;
}

export async function createAssignment(
  store: Store,
  schoolClass: SchoolClass,
  { game, title, rules, lti, hasWaitingRoom, seed }: NewAssignment,
): Promise<Assignment> {
  const created = new Date().toISOString();
  const events =
    hasWaitingRoom || rules.dealsTeams ? [] : [{ type: "start", at: created } as const];
  const classId = schoolClass.id;
  for (let attempt = 0; ; attempt++) {
    const code = makeCode([seed, classId, game, rules, attempt]);
    const made = {
      code,
      classId,
      game,
      title,
      created,
      rules,
      events,
      entrants: [],
      teams: [],
      overrides: [],
      lti,
    };
    // The class lists it first, so that a crash leaves nothing that deleting the class would miss.
    await updateClass(store, schoolClass, (now) => ({
      assignments: [
        ...now.assignments.filter((other) => other.code !== code),
        { code, game, created },
      ],
    }));
    const found = await assignments.update<Assignment>(store, code, (now) =>
      now ? { result: now } : { save: made, result: made },
    );
    if (found.classId === classId && found.game === game) return found;
  }
}

function makeCode(seed: unknown): string {
  const bytes = hash("sha256", JSON.stringify(seed), "buffer");
  const letterAt = (index: number) =>
    CODE_LETTERS[bytes.readUInt32BE(4 * index) % CODE_LETTERS.length];
  return Array.from({ length: CODE_LENGTH }, (_, index) => letterAt(index)).join("");
}

/** Undefined if it is gone or damaged, or if a code that the class once tried was another's already. */
export async function readAssignmentIn(store: Store, classId: string, code: string) {
  const found = await assignments.read(store, code).catch(ifDamaged(() => undefined));
  return found?.classId === classId ? found : undefined;
}

/** A class's assignments, or those of one game, latest first. */
export async function readAssignmentsOf(
  store: Store,
  schoolClass: SchoolClass,
  game?: string,
): Promise<Assignment[]> {
  const listed = schoolClass.assignments.filter((one) => (game ?? one.game) === one.game);
  const found = await Promise.all(
    listed.map(({ code }) => readAssignmentIn(store, schoolClass.id, code)),
  );
  return found.filter((one) => one !== undefined).reverse();
}

/** The same for the class that a pupil is in. */
export async function readAssignmentsOfPupil(store: Store, pupil: Seeker, game?: string) {
  const classId = classIdOf(pupil);
  const schoolClass =
    classId && (await classes.read(store, classId).catch(ifDamaged(() => undefined)));
  return schoolClass ? readAssignmentsOf(store, schoolClass, game) : [];
}

/** Changes an assignment, unless it has been deleted. `change` gives the same object to leave it be. */
export function updateAssignment(
  store: Store,
  { code }: Pick<Assignment, "code">,
  change: (now: Assignment) => Assignment | Refusal,
): Promise<Assignment | Refusal | undefined> {
  return assignments.update(store, code, (now) => {
    const result = now && change(now);
    return result && result !== now && !isRefusal(result) ? { save: result, result } : { result };
  });
}
