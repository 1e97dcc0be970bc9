import type { Lock, Outline, OutlineLink, OutlinePlace } from "../engine/proof.js";
import type { TimeSlicer } from "../runtime/time-slicer.js";
import { quote } from "../text/format.js";
import { whyNeverTaken } from "./conditions.js";
import type { Items, Plight } from "./plight.js";
import type { Survey } from "./survey.js";
import { nameOf, quoteLabel, wayIn } from "./terms.js";

const MOST_REASONS = 2;

/** A reason is a courtesy, and not worth more searching than this. */
const MOST_DOORS = 20;
const MOST_PLACES = 5000;

/** What a seeker is kept from. */
export interface Goal {
  readonly noun: string;
  isMetBy(place: OutlinePlace): boolean;
}

/** A way that is written and never taken. */
interface Door extends OutlineLink {
  readonly from: string;
  /** All that a seeker can hold while standing before it. */
  readonly holdings: readonly Items[];
}

interface Reason {
  readonly words: string;
  /** The last move brought it about, so it is the likeliest culprit. */
  readonly fresh?: boolean;
}

/** Says what keeps a seeker from a goal, and how to mend it. */
export async function whyShutOff(goal: Goal, plight: Plight, survey: Survey, pace: TimeSlicer) {
  const { outline } = survey;
  const { within } = plight;
  const doors: Door[] = [];
  // Many doors may open onto one region that leads nowhere, so it is searched only once.
  const hopeless = new Set(within.keys());
  const mayHelp = (to: string) =>
    !outline.place(to) || (!hopeless.has(to) && mayReach(outline, to, goal.isMetBy, hopeless));
  for (const [id, holdings] of within) {
    for (const link of linksOf(outline.place(id))) {
      if (within.has(link.to) || doors.length === MOST_DOORS) continue;
      if (mayHelp(link.to)) doors.push({ ...link, from: id, holdings });
      if (pace.shouldYield()) await pace.yield();
    }
    if (pace.shouldYield()) await pace.yield();
  }
  if (doors.length > 0) return whyShut(doors, plight, survey);
  if (outline.noun === "cell")
    return "Walls or traps block every way there. Open one in the drawing.";
  const way = wayIn(outline);
  return `No run of ${way}s leads on to ${goal.noun}. Add a ${way} that does.`;
}

/** Says why a page offers none of its choices, and how to mend it. */
export function whyNoChoice(id: string, plight: Plight, survey: Survey): string {
  const holdings = plight.within.get(id) ?? [];
  const links = linksOf(survey.outline.place(id)).slice(0, MOST_DOORS);
  const doors = links.map((link) => ({ ...link, from: id, holdings }));
  return (
    whyShut(doors, plight, survey) || `Add a ${wayIn(survey.outline)} that is always on offer.`
  );
}

function whyShut(doors: readonly Door[], plight: Plight, survey: Survey): string {
  const reasons = doors.flatMap((door) => reasonsAt(door, plight, survey));
  const likeliestFirst = [...reasons.filter(({ fresh }) => fresh), ...reasons];
  return [...new Set(likeliestFirst.map(({ words }) => words))].slice(0, MOST_REASONS).join(" ");
}

function reasonsAt(door: Door, plight: Plight, survey: Survey): Reason[] {
  const choice = `The ${wayIn(survey.outline)} ${quoteLabel(door.label)}`;
  const behind = survey.outline.place(door.to);
  const { noun } = survey.outline;
  const mend = noun === "passage" ? "Mend it." : "Mend its link.";
  if (!behind) return [{ words: `${choice} leads to no ${noun}. ${mend}` }];
  if (noun === "passage") {
    return [{ words: whyNeverTaken(door.from, door, door.holdings) }];
  }

  const reasons = [
    ...reasonsIn(behind.lock, nameOf(behind), door, plight, survey),
    ...reasonsIn(door.lock, choice, door, plight, survey),
  ];
  if (reasons.length > 0) return reasons;
  const words = door.holdings.some((items) => opens(behind.lock, items))
    ? `${choice} is never on offer by then. Loosen its condition.`
    : `${nameOf(behind)} asks for more than a seeker can manage at once. Ask for less.`;
  return [{ words }];
}

/** The parts of a lock that a seeker never satisfies, whatever they do first. */
function reasonsIn(lock: Lock, name: string, door: Door, plight: Plight, survey: Survey): Reason[] {
  const always = (test: (items: Items) => boolean) => door.holdings.every(test);
  const wants = lock.needs
    .filter((any) => always((items) => !holdsAny(items, any)))
    .map((any) => {
      const loss = lossOf(any, plight, survey);
      const why = loss ?? whereabouts(any, door, plight, survey);
      return { words: `${name} needs ${any.map(quote).join(" or ")}, ${why}`, fresh: !!loss };
    });
  const bars = lock.shuns
    .filter((item) => always((items) => items.includes(item)))
    .map((item) => ({
      words: `${name} is shut to a seeker with ${quote(item)}. Give them a way to be rid of it.`,
      fresh: plight.cause?.gained.includes(item),
    }));
  return [...wants, ...bars];
}

function lossOf(any: Items, { cause }: Plight, { outline }: Survey): string | undefined {
  const lost = any.filter((item) => cause?.lost.includes(item));
  const taker = cause?.entered.find((id) => holdsAny(outline.place(id)?.takes ?? [], lost));
  return taker && `which is lost in ${quote(taker)}. Let the seeker keep it, or find it again.`;
}

function whereabouts(any: Items, door: Door, plight: Plight, survey: Survey): string {
  const { outline } = survey;
  const givers = any.flatMap((item) => survey.givers.get(item) ?? []);
  const [first] = givers;
  const quest = any.map((item) => outline.rewards?.get(item)).find(Boolean);
  if (quest) {
    const mend =
      "See that it is switched on, can be completed by then, and that nothing removes it.";
    return `the reward of the quest ${quote(quest)}, which the seeker cannot have there. ${mend}`;
  }
  if (first === undefined) return "which nothing gives. Give it somewhere before.";
  const near = givers.find((id) => plight.within.has(id));
  if (near) return `which cannot be brought there from ${quote(near)}. Let the seeker keep it.`;

  const gives = ({ id }: OutlinePlace) => givers.includes(id);
  const isBehind = !mayReach(outline, outline.start, gives, new Set([door.to]));
  if (isBehind && mayReach(outline, door.to, gives, new Set())) {
    return `which is behind that very door, in ${quote(first)}. Move it in front of the door.`;
  }
  return plight.cause
    ? `which is in ${quote(first)}, out of reach by then. Add a way there, or let nobody come this far without it.`
    : `which is in ${quote(first)}, where no seeker can go. Open a way there, or move it.`;
}

function opens({ needs, shuns }: Lock, items: Items): boolean {
  return needs.every((any) => holdsAny(items, any)) && !holdsAny(items, shuns);
}

function holdsAny(items: Items, any: Items): boolean {
  return any.some((item) => items.includes(item));
}

/** A trap may be drawn with openings, but nobody leaves by them. */
function linksOf(place: OutlinePlace | undefined): readonly OutlineLink[] {
  return !place || place.cell?.trap ? [] : place.links;
}

/**
 * Whether links lead to a goal, locks aside. Past the bound on places, it gives the benefit of the
 * doubt. If they do not, the places that it tried join those that it is `avoiding`.
 */
function mayReach(
  outline: Outline,
  from: string,
  isGoal: (place: OutlinePlace) => boolean,
  avoiding: Set<string>,
): boolean {
  const seen = new Set([from]);
  for (const id of seen) {
    const place = outline.place(id);
    if (!place) continue;
    if (isGoal(place) || seen.size > MOST_PLACES) return true;
    for (const { to } of linksOf(place)) if (!avoiding.has(to)) seen.add(to);
  }
  for (const id of seen) avoiding.add(id);
  return false;
}
