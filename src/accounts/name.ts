import { type Refusal, refuse } from "../engine/state.js";
import { msg } from "../text/message.js";
import { foldName } from "../text/names.js";

const MAX_NAME_LENGTH = 32;

/** One character can carry any number of accents, so the name as a whole has a bound too. */
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 16;

/** Controls, broken surrogates and the marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

const characters = new Intl.Segmenter();

export interface SeekerName {
  /** As the seeker wrote it. */
  readonly name: string;
  /** The same for every way of writing the name. */
  readonly key: string;
}

export function parseSeekerName(typed: string): SeekerName | Refusal {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name.length > MAX_CODE_UNITS || [...characters.segment(name)].length > MAX_NAME_LENGTH) {
    return refuse(msg("name.tooLong", { max: MAX_NAME_LENGTH }));
  }
  if (UNPRINTABLE.test(name)) {
    return refuse(msg("name.unprintable"));
  }
  const key = seekerKeyOf(name);
  return key === "" ? refuse(msg("name.empty")) : { name, key };
}

/** For a name that comes from another program, where nobody is there to correct it. */
export function withoutUnprintable(name: string): string {
  return name.split(UNPRINTABLE).join("");
}

/** As much of a name as fits, with room for a suffix. */
export function fitName(name: string, suffix = ""): string {
  const kept = [...characters.segment(name)].slice(0, MAX_NAME_LENGTH - suffix.length);
  return (
    kept
      .map(({ segment }) => segment)
      .join("")
      .trimEnd() + suffix
  );
}

/** The first of "Sam", "Sam (2)", "Sam (3)" and so on that is not taken. */
export async function findFreeName(
  name: string,
  isTaken: (candidate: string) => boolean | Promise<boolean>,
): Promise<string> {
  for (let number = 1; ; number++) {
    const candidate = fitName(name, number === 1 ? "" : ` (${number})`);
    if (!(await isTaken(candidate))) return candidate;
  }
}

export function seekerKeyOf(name: string): string {
  return foldName(name);
}

/** "Zoë" and "zoe" give the same, as do "Łukasz" and "lukasz". */
const WITHOUT_ACCENTS = new Intl.Collator("en", { sensitivity: "base" });

export function isSameWithoutAccents(first: string, second: string): boolean {
  return WITHOUT_ACCENTS.compare(first, second) === 0;
}

const REGISTER_ORDER = new Intl.Collator("en", { numeric: true });

/** Sorts as a register does: "7B" comes before "10A". */
export function compareByName(a: { name: string }, b: { name: string }): number {
  return REGISTER_ORDER.compare(a.name, b.name);
}

const MAX_SCHOOL_ID_LENGTH = 100;

/** What a gradebook knows a pupil by, such as a number or a user name. An empty one means none. */
export function parseSchoolId(typed: string): { schoolId: string | undefined } | Refusal {
  const schoolId = typed.normalize("NFC").trim();
  if (schoolId.length > MAX_SCHOOL_ID_LENGTH || UNPRINTABLE.test(schoolId))
    return refuse(msg("schoolId.invalid", { max: MAX_SCHOOL_ID_LENGTH }));
  return { schoolId: schoolId || undefined };
}
