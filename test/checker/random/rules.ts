import { type Condition, factsIn, type Model, type Place } from "./model.js";

/** All that is true of a seeker, whether or not anything will read it again. */
export interface Seeker {
  readonly at: Place;
  readonly items: readonly string[];
  readonly solved: readonly string[];
  /** The places visited, of those that mention a first visit or give something once. */
  readonly seen: readonly string[];
  readonly first: boolean;
}

export interface Turn {
  readonly move: string;
  /** The place that the move enters. The seeker ends elsewhere if it is a trap. */
  readonly enters: string;
  readonly seeker: Seeker;
}

export function startSeeker(model: Model): Seeker {
  return arrive(model, startOf(model), { items: [], solved: [], seen: [] });
}

/** The moves on offer, in the order written. */
export function turnsOf(model: Model, seeker: Seeker): Turn[] {
  if (seeker.at.ending) return [];
  return seeker.at.ways.flatMap(({ move, to, when }) => {
    const place = model.places.find(({ id }) => id === to);
    if (!place || !admits(place, seeker) || !holds(when, seeker)) return [];
    return [{ move, enters: to, seeker: arrive(model, place, seeker) }];
  });
}

function arrive(model: Model, at: Place, before: Omit<Seeker, "at" | "first">): Seeker {
  const countsVisits = at.addsOnce.length > 0 || factsIn(at).includes("first visit");
  const first = countsVisits && !before.seen.includes(at.id);
  const question = before.solved.includes(at.id) ? undefined : at.question;
  const gained = [...before.items, ...at.adds, ...(first ? at.addsOnce : [])];
  const kept = gained.filter((item) => !at.removes.includes(item));
  const seeker = {
    at,
    items: [...new Set([...kept, ...(question?.reward ?? [])])].sort(),
    solved: question ? [...before.solved, at.id].sort() : before.solved,
    seen: first ? [...before.seen, at.id].sort() : before.seen,
    first,
  };
  return at.trap ? arrive(model, startOf(model), seeker) : seeker;
}

function admits({ requires, excludedBy }: Place, { items }: Seeker): boolean {
  const has = (item: string) => items.includes(item);
  return requires.every(has) && !excludedBy.some(has);
}

function holds(condition: Condition, { at, items, solved, first }: Seeker): boolean {
  const isSo = (fact: string) =>
    ({ "first visit": first, solved: solved.includes(at.id) })[fact] ?? items.includes(fact);
  return condition.every((clause) => clause.some(({ not, fact }) => isSo(fact) !== not));
}

function startOf({ start, places }: Model): Place {
  const place = places.find(({ id }) => id === start);
  if (!place) throw new Error(`There is no ${start} to start in.`);
  return place;
}
