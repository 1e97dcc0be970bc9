import type { Lock, OutlineLink, OutlinePlace } from "../engine/outline.js";
import { quote } from "../engine/quote.js";
import type { Survey } from "./survey.js";

const MOST_REASONS = 2;

/** A reason is a courtesy, and not worth more than this many places of searching. */
const MOST_PLACES = 5000;

/** Where a seeker is stuck, and with what. */
export interface Plight {
  /** Every place that they can still get to. */
  readonly within: ReadonlySet<string>;
  readonly held: readonly string[];
  /** What they held one move earlier. */
  readonly had: readonly string[];
  /** The place that the last move entered, which may be a trap that they have left again. */
  readonly entered: string;
}

interface Reason {
  readonly words: string;
  /** The last move brought it about, so it is the likeliest culprit. */
  readonly fresh: boolean;
}

/** Says what keeps a seeker from the places that `isGoal` picks, and how to mend it. */
export function explain(
  survey: Survey,
  plight: Plight,
  isGoal: (place: OutlinePlace) => boolean,
): string {
  const { outline } = survey;
  const exits = [...plight.within]
    .slice(0, MOST_PLACES)
    .flatMap((id) => outline.place(id)?.links ?? []);
  const doors = exits.filter(({ to }) => !plight.within.has(to) && outline.place(to));
  const reasons = doors
    .slice(0, 20)
    .filter(({ to }) => mayReach(survey, [to], isGoal, plight.within))
    .flatMap((door) => reasonsAt(door, survey, plight))
    .sort((a, b) => Number(b.fresh) - Number(a.fresh));
  if (reasons.length > 0) {
    return [...new Set(reasons.map(({ words }) => words))].slice(0, MOST_REASONS).join(" ");
  }
  if (outline.noun === "cell")
    return "Walls and traps shut off every way. Open a gap in the drawing.";
  return "No choice leads out that way. Add one that does.";
}

function reasonsAt(door: OutlineLink, survey: Survey, plight: Plight): Reason[] {
  const { held, had, entered } = plight;
  const behind = survey.outline.place(door.to);
  const name = behind ? nameOf(behind) : quote(door.to);
  const locks: Lock[] = behind ? [door.lock, behind.lock] : [door.lock];

  const missing = locks
    .flatMap(({ needs }) => needs)
    .filter((any) => !any.some((item) => held.includes(item)));
  const wants = missing.map((any) => {
    const lost = any.find((item) => had.includes(item));
    const need = `${name} needs ${any.map(quote).join(" or ")}`;
    const words = lost
      ? `${need}, and ${quote(lost)} is lost in ${quote(entered)}. Let the seeker keep it, or find it again.`
      : `${need}, ${whereabouts(any, door.to, survey, plight)}`;
    return { words, fresh: lost !== undefined };
  });

  const unwanted = locks.flatMap(({ shuns }) => shuns).filter((item) => held.includes(item));
  const bars = unwanted.map((item) => ({
    words: `${name} is shut to a seeker with ${quote(item)}. Give them a way to be rid of it.`,
    fresh: !had.includes(item),
  }));

  const fallback = `The choice ${quote(door.label)} is never on offer by then. Loosen its condition.`;
  return wants.length + bars.length > 0 ? [...wants, ...bars] : [{ words: fallback, fresh: false }];
}

function whereabouts(
  items: readonly string[],
  door: string,
  survey: Survey,
  plight: Plight,
): string {
  const givers = items.flatMap((item) => survey.givers.get(item) ?? []);
  const [first] = givers;
  if (first === undefined) return "which nothing gives. Give it somewhere before.";
  const near = givers.find((id) => plight.within.has(id));
  if (near)
    return `which cannot be brought there from ${quote(near)}. Let the seeker keep it on the way.`;

  const gives = ({ id }: OutlinePlace) => givers.includes(id);
  const isBehind = !mayReach(survey, [survey.outline.start], gives, new Set([door]));
  return isBehind && mayReach(survey, [door], gives, new Set())
    ? `which is behind that very door, in ${quote(first)}. Move it in front of the door.`
    : `which is in ${quote(first)}, out of reach by then. Add a way there, or give it sooner.`;
}

/** Whether links lead to a goal, locks aside. Past the bound on places, it gives the benefit of the doubt. */
function mayReach(
  { outline }: Survey,
  from: readonly string[],
  isGoal: (place: OutlinePlace) => boolean,
  avoiding: ReadonlySet<string>,
): boolean {
  const seen = new Set(from);
  for (const id of seen) {
    const place = outline.place(id);
    if (!place) continue;
    if (isGoal(place) || seen.size > MOST_PLACES) return true;
    for (const { to } of place.links) if (!avoiding.has(to)) seen.add(to);
  }
  return false;
}

export function nameOf({ id, title, plain }: OutlinePlace): string {
  return quote(plain || title === id ? id : `${id}: ${title}`);
}
