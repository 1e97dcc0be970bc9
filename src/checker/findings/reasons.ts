import type {
  Lock,
  Outline,
  OutlineLink,
  OutlinePlace,
  WrittenCondition,
} from "../../engine/proof.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote, truncate } from "../../text/format.js";
import type { ItemList, StuckRegion } from "../search/replay.js";
import { linkNoun, type OutlineIndex, quoteLabel, quotePlace } from "./outline-index.js";

const MAX_REASONS = 2;

/** A finding is valid without its reason, so the search for a reason is kept short. */
const MAX_BLOCKED_LINKS = 20;
const MAX_PLACES_SEARCHED = 5000;

const MAX_VALUES_SHOWN = 3;
const MAX_CONDITION_LENGTH = 100;

/** The kind of place that a stuck seeker cannot reach, such as "a win". */
export interface SearchGoal {
  readonly noun: string;
  isMetBy(place: OutlinePlace): boolean;
}

/** A link that is written, but that the stuck seeker can never take. */
interface BlockedLink extends OutlineLink {
  readonly from: string;
  /** Each list of items that the seeker can hold in the place `from`. */
  readonly itemLists: readonly ItemList[];
}

interface Reason {
  readonly text: string;
  /** Whether the last move caused it, which makes it the likeliest reason. */
  readonly isFromLastMove?: boolean;
}

/** Says what keeps a seeker from a goal, and how to mend it. */
export async function explainUnreachableGoal(
  goal: SearchGoal,
  region: StuckRegion,
  index: OutlineIndex,
  slicer: TimeSlicer,
) {
  const { outline } = index;
  const { itemsByPlace } = region;
  const blockedLinks: BlockedLink[] = [];
  // Many links may lead into one part that has no goal, so that part is searched only once.
  const fruitless = new Set(itemsByPlace.keys());
  const mayHelp = (to: string) =>
    !outline.place(to) || (!fruitless.has(to) && mayReach(outline, to, goal.isMetBy, fruitless));
  for (const [id, itemLists] of itemsByPlace) {
    for (const link of usableLinks(outline.place(id))) {
      if (itemsByPlace.has(link.to) || blockedLinks.length === MAX_BLOCKED_LINKS) continue;
      if (mayHelp(link.to)) blockedLinks.push({ ...link, from: id, itemLists });
      if (slicer.shouldYield()) await slicer.yield();
    }
    if (slicer.shouldYield()) await slicer.yield();
  }
  if (blockedLinks.length > 0) return explainBlockedLinks(blockedLinks, region, index);
  if (outline.noun === "cell") {
    const isDrawn = outline.place(outline.start)?.line !== undefined;
    const how = isDrawn ? "in the drawing" : 'with "exits", or a method such as eastMove()';
    return `Walls or traps block every way there. Open one ${how}.`;
  }
  const way = linkNoun(outline);
  return `No run of ${way}s leads on to ${goal.noun}. Add a ${way} that does.`;
}

/** Says why a page offers none of its choices, and how to mend it. */
export function explainDeadEnd(id: string, region: StuckRegion, index: OutlineIndex): string {
  const itemLists = region.itemsByPlace.get(id) ?? [];
  const links = usableLinks(index.outline.place(id)).slice(0, MAX_BLOCKED_LINKS);
  const blockedLinks = links.map((link) => ({ ...link, from: id, itemLists }));
  return (
    explainBlockedLinks(blockedLinks, region, index) ||
    `Add a ${linkNoun(index.outline)} that is always on offer.`
  );
}

function explainBlockedLinks(
  blockedLinks: readonly BlockedLink[],
  region: StuckRegion,
  index: OutlineIndex,
): string {
  const reasons = blockedLinks.flatMap((link) => reasonsForLink(link, region, index));
  const likeliestFirst = [...reasons.filter(({ isFromLastMove }) => isFromLastMove), ...reasons];
  return [...new Set(likeliestFirst.map(({ text }) => text))].slice(0, MAX_REASONS).join(" ");
}

function reasonsForLink(link: BlockedLink, region: StuckRegion, index: OutlineIndex): Reason[] {
  const linkName = `The ${linkNoun(index.outline)} ${quoteLabel(link.label)}`;
  const target = index.outline.place(link.to);
  const { noun } = index.outline;
  const advice = noun === "passage" ? "Mend it." : "Mend its link.";
  if (!target) return [{ text: `${linkName} leads to no ${noun}. ${advice}` }];
  if (noun === "passage") {
    return [{ text: explainBlockedStoryLink(link) }];
  }

  const reasons = [
    ...reasonsForLock(target.lock, quotePlace(target), link, region, index),
    ...reasonsForLock(link.lock, linkName, link, region, index),
  ];
  if (reasons.length > 0) return reasons;
  const text = link.itemLists.some((items) => satisfies(target.lock, items))
    ? `${linkName} is never on offer by then. Loosen its condition.`
    : `${quotePlace(target)} asks for more than a seeker can manage at once. Ask for less.`;
  return [{ text }];
}

/** Explains each part of a lock that the seeker never satisfies, whatever they do first. */
function reasonsForLock(
  lock: Lock,
  name: string,
  link: BlockedLink,
  region: StuckRegion,
  index: OutlineIndex,
): Reason[] {
  const always = (test: (items: ItemList) => boolean) => link.itemLists.every(test);
  const missing = lock.needs
    .filter((anyOf) => always((items) => !holdsAny(items, anyOf)))
    .map((anyOf) => {
      const loss = explainLoss(anyOf, region, index);
      const why = loss ?? explainMissingItem(anyOf, link, region, index);
      return {
        text: `${name} needs ${anyOf.map(quote).join(" or ")}, ${why}`,
        isFromLastMove: !!loss,
      };
    });
  const forbidden = lock.shuns
    .filter((item) => always((items) => items.includes(item)))
    .map((item) => ({
      text: `${name} is shut to a seeker with ${quote(item)}. Give them a way to be rid of it.`,
      isFromLastMove: region.cause?.gained.includes(item),
    }));
  const unmet = (lock.conditions ?? []).flatMap(
    ({ limit }) => explainLimit(name, limit, link, region) ?? [],
  );
  return [...missing, ...forbidden, ...unmet];
}

/** Explains a comparison such as `gold >= 20`, if no value that the seeker can have meets it. */
function explainLimit(
  lockName: string,
  limit: WrittenCondition["limit"],
  { from }: BlockedLink,
  { countersByPlace, isWholeGame }: StuckRegion,
): Reason | undefined {
  if (!limit) return undefined;
  const { name, label, sign, value } = limit;
  const all = countersByPlace?.get(from)?.flatMap((counters) => counters[name] ?? []);
  const values = [...new Set(all)].sort((a, b) => a - b);
  if (values.length === 0) return undefined;
  const nobodyCan = isWholeGame ? "nobody can" : "this seeker cannot";
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const atLeast = { ">=": value, ">": value + 1, "=": value }[sign] ?? -Infinity;
  const atMost = { "<=": value, "<": value - 1, "=": value }[sign] ?? Infinity;
  const fix = "Ask for less, or change what the seeker gets on the way.";
  if (most < atLeast)
    return {
      text: `${lockName} needs ${atLeast} ${label}, and ${nobodyCan} have more than ${most} there. ${fix}`,
    };
  if (least > atMost)
    return {
      text: `${lockName} needs ${label} of ${atMost} or less, and ${nobodyCan} have less than ${least} there. ${fix}`,
    };
  if (sign !== "=" || values.includes(value)) return undefined;
  return {
    text: `${lockName} needs exactly ${value} ${label}, which ${nobodyCan} have there. Compare with <= or >=.`,
  };
}

function explainLoss(anyOf: ItemList, { cause }: StuckRegion, { outline }: OutlineIndex) {
  const lost = anyOf.filter((item) => cause?.lost.includes(item));
  const taker = cause?.entered.find((id) => holdsAny(outline.place(id)?.takes ?? [], lost));
  return taker && `which is lost in ${quote(taker)}. Let the seeker keep it, or find it again.`;
}

function explainMissingItem(
  anyOf: ItemList,
  link: BlockedLink,
  region: StuckRegion,
  index: OutlineIndex,
): string {
  const { outline } = index;
  const givers = anyOf.flatMap((item) => index.givers.get(item) ?? []);
  const [first] = givers;
  const quest = anyOf.map((item) => outline.rewards?.get(item)).find(Boolean);
  if (quest) {
    const advice =
      "See that it is switched on, can be completed by then, and that nothing removes it.";
    return `the reward of the quest ${quote(quest)}, which the seeker cannot have there. ${advice}`;
  }
  if (first === undefined) return "which nothing gives. Give it somewhere before.";
  const nearbyGiver = givers.find((id) => region.itemsByPlace.has(id));
  if (nearbyGiver)
    return `which cannot be brought there from ${quote(nearbyGiver)}. Let the seeker keep it.`;

  const gives = ({ id }: OutlinePlace) => givers.includes(id);
  const isBehind = !mayReach(outline, outline.start, gives, new Set([link.to]));
  if (isBehind && mayReach(outline, link.to, gives, new Set())) {
    return `which is behind that very door, in ${quote(first)}. Move it in front of the door.`;
  }
  return region.cause
    ? `which is in ${quote(first)}, out of reach by then. Add a way there, or let nobody come this far without it.`
    : `which is in ${quote(first)}, where no seeker can go. Open a way there, or move it.`;
}

function satisfies({ needs, shuns }: Lock, items: ItemList): boolean {
  return needs.every((anyOf) => holdsAny(items, anyOf)) && !holdsAny(items, shuns);
}

function holdsAny(items: ItemList, anyOf: ItemList): boolean {
  return anyOf.some((item) => items.includes(item));
}

/** A trap may be drawn with openings, but nobody can leave by them. */
function usableLinks(place: OutlinePlace | undefined): readonly OutlineLink[] {
  return !place || place.cell?.trap ? [] : place.links;
}

/**
 * Whether links lead to a goal, ignoring locks. After `MAX_PLACES_SEARCHED` places it assumes that
 * they do. If they do not, it adds the places that it tried to `avoiding`.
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
    if (isGoal(place) || seen.size > MAX_PLACES_SEARCHED) return true;
    for (const { to } of usableLinks(place)) if (!avoiding.has(to)) seen.add(to);
  }
  for (const id of seen) avoiding.add(id);
  return false;
}

/** Says why a story's link is never taken. A story's items are values, such as `$key is 0`. */
function explainBlockedStoryLink({ from, to, lock, itemLists }: BlockedLink): string {
  const way = `The way from ${quote(from)} to ${quote(to)}`;
  const { conditions = [] } = lock;
  if (conditions.length === 0) {
    return `${way} is never on offer by then. See what hides it, or what jumps away first.`;
  }
  const macros = conditions
    .map(
      ({ text, negated }) =>
        `(${negated ? "unless" : "if"}: ${truncate(text, MAX_CONDITION_LENGTH)})`,
    )
    .join(" and ");

  // A value is given only if its variable survived the shortening, and it never changes.
  const shown = conditions
    .flatMap(({ variables }) => variables)
    .filter((name) => macros.includes(name));
  const [first = [], ...others] = itemLists;
  const values = first
    .filter((item) => shown.some((name) => item.startsWith(`${name} `)))
    .filter((item) => others.every((items) => items.includes(item)))
    .slice(0, MAX_VALUES_SHOWN);
  const why = values.length > 0 ? `by then ${values.join(" and ")}` : "is never open by then";
  return `${way} lies behind ${macros}, and ${why}. Loosen that, or give the seeker a way to meet it.`;
}
