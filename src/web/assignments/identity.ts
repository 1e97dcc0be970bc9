import { classIdOf } from "../../accounts/class-id.js";
import { isSameWithoutAccents, type SeekerName, seekerKeyOf } from "../../accounts/name.js";
import { findHolder, moveToClass } from "../../accounts/namesakes.js";
import { readSeeker, type Seeker } from "../../accounts/seeker.js";
import { authenticateSeeker, createSeekerForBrowser } from "../../accounts/sign-in.js";
import type { SchoolClass } from "../../classroom/classes.js";
import { findGuesserAt, signIn } from "../accounts/sign-in.js";
import type { PageRequest } from "../http/page-request.js";
import { limitSignIn } from "../http/rate-limits.js";

/* Works out which pupil of a class is at an assignment's door. */

/** Enough for every subject of a school year. */
const MAX_OTHER_CLASSES = 10;

/** The pupil of this class that the browser is signed in as, or was before it entered another class. */
export async function findOwnPupil(
  page: PageRequest,
  classId: string,
): Promise<Seeker | undefined> {
  const current = await page.seeker();
  if (!current || classIdOf(current) === classId) return current;
  const sessions = page.site.cookies.classes.read(page.request) ?? [];
  const others = await Promise.all(sessions.map((session) => page.seekerOf(session)));
  return others.find(
    (other) => other && classIdOf(other) === classId && isNamesake(other, current),
  );
}

/** Signs a pupil in. The session that this replaces is kept only if it is plainly the same person's. */
export async function switchTo(page: PageRequest, pupil: Seeker): Promise<void> {
  const { cookies } = page.site;
  const [current, session] = [await page.seeker(), cookies.session.read(page.request)];
  if (current?.id === pupil.id) return;
  const earlier = (cookies.classes.read(page.request) ?? []).filter(({ id }) => id !== pupil.id);
  if (current && session && isNamesake(current, pupil))
    cookies.classes.write(page.response, [...earlier, session].slice(-MAX_OTHER_CLASSES));
  else cookies.classes.clear(page.response);
  cookies.words.clear(page.response);
  signIn(page, pupil);
}

function isNamesake(first: Seeker, second: Seeker): boolean {
  return seekerKeyOf(first.name) === seekerKeyOf(second.name);
}

/** The pupil of a class who has this name. It may be typed without accents, if that leaves no doubt. */
export async function findPupil({ site }: PageRequest, name: SeekerName, schoolClass: SchoolClass) {
  const exact = await findHolder(site.store, name, schoolClass.id);
  if (exact) return exact;
  const pupils = await site.scopeFor().pupilsOf(schoolClass);
  const [only, another] = pupils.filter(({ key }) => isSameWithoutAccents(key, name.key));
  return only && !another ? readSeeker(site.store, only) : undefined;
}

export interface KnownPupil {
  readonly pupil: Seeker;
  /** The secret words of one who has just been added. */
  readonly words?: string;
}

export type Identification =
  | (KnownPupil & { readonly status: "known" })
  | { readonly status: "needsProof" | "wrong" }
  | { readonly status: "slowed"; readonly seconds: number };

/** A name that is in the class needs its cookie or its words. */
export async function provePupil(
  page: PageRequest,
  pupil: Seeker,
  secret: string,
): Promise<Identification> {
  if ((await findOwnPupil(page, classIdOf(pupil)))?.id === pupil.id)
    return { status: "known", pupil };
  if (secret.trim() === "") return { status: "needsProof" };
  const guesser = findGuesserAt(page, pupil);
  const check = () => authenticateSeeker(page.site.store, pupil, secret, guesser);
  const result = await limitSignIn(page, check, guesser !== undefined);
  return result.status === "resumed" ? { status: "known", pupil } : result;
}

/** A seeker of this name who is signed in and in no class joins it with their games. Anyone else is new. */
export async function addPupil(
  page: PageRequest,
  name: SeekerName,
  schoolClass: SchoolClass,
): Promise<Identification> {
  const { site, browser = "", language } = page;
  const current = await page.seeker();
  if (current?.secret && classIdOf(current) === "" && seekerKeyOf(current.name) === name.key) {
    const refusal = await moveToClass(site.store, current, schoolClass);
    return refusal ? { status: "needsProof" } : { status: "known", pupil: current };
  }
  const create = () => createSeekerForBrowser(site.store, name, browser, language, schoolClass);
  const made = await limitSignIn(page, create);
  return made
    ? { status: "known", pupil: made.seeker, words: made.words }
    : { status: "needsProof" };
}
