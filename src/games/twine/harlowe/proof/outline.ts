import { MoveIds } from "../../../../engine/move-ids.js";
import {
  NO_LOCK,
  type Outline,
  type OutlineLink,
  type OutlinePlace,
} from "../../../../engine/proof.js";
import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import type { PassageState } from "../passage-state.js";
import type { Story } from "../story.js";
import { findLocks } from "./locks.js";

/** Past this, what a passage displays adds no more to its links. */
const MOST_BORROWED = 200;

export function outlineOf(story: Story): Outline {
  const { library, states } = story;
  const links = new Map<Passage, readonly OutlineLink[]>();
  let unvisited: ReadonlySet<Passage> | undefined;

  const linksIn = (passage: Passage) => {
    const known = links.get(passage) ?? linksWrittenIn(passage, library);
    links.set(passage, known);
    return known;
  };
  const leadsSomewhere = ({ to }: OutlineLink) => library.find(to) !== undefined;
  const linksOf = ({ passage, tagged }: PassageState, isLent: boolean) => {
    // A broken link is told once, where it is written.
    if (tagged || isLent) return linksIn(passage).filter((link) => !leadsSomewhere(link));
    const borrowed: OutlineLink[] = [];
    for (const part of library.ways.withDisplayed(passage).slice(1)) {
      const room = MOST_BORROWED - borrowed.length;
      borrowed.push(...linksIn(part).slice(0, room).filter(leadsSomewhere));
    }
    return [...linksIn(passage), ...borrowed];
  };

  const placeOf = (state: PassageState): OutlinePlace => {
    const { id, passage, ending } = state;
    unvisited ??= neverStoodIn(story);
    const plain = unvisited.has(passage);
    const isLent = plain && passage.roles.length === 0 && !library.ways.isDestination(passage);
    const role = isLent ? "displayed" : passage.roles.join(", ");
    return {
      ...{ id, title: plain && role ? `${id} (${role})` : id, line: passage.line, plain },
      ...{ asks: false, gives: [], takes: [], tests: [], lock: NO_LOCK },
      ending: plain ? undefined : ending,
      links: linksOf(state, isLent && library.ways.isDisplayed(passage)),
    };
  };
  return {
    noun: "passage",
    start: library.start.name,
    *places() {
      for (const state of states.values()) yield placeOf(state);
    },
    place(id) {
      const state = states.get(id);
      return state && placeOf(state);
    },
  };
}

function linksWrittenIn(passage: Passage, library: PassageIndex): OutlineLink[] {
  const [ids, locks] = [new MoveIds(), findLocks(passage.body)];
  // A jump to a missing passage is told as the error that it is in play.
  const ways = library.ways
    .exitsOf(passage)
    .ways.filter(({ to, isLink }) => isLink || library.find(to));
  return ways.map(({ label, to, piece }) => {
    const lock = locks.get(piece) ?? NO_LOCK;
    return { move: ids.next(label), label, to, line: piece.spot?.line, lock };
  });
}

/** Headers and their kind, passages that are only displayed, and those that come after an ending. */
function neverStoodIn({ library, states }: Story): Set<Passage> {
  const { ways, sorted, start } = library;
  const framing = sorted.filter(({ roles }) => roles.length > 0);
  const reach = (goesOn: (passage: Passage) => boolean) => {
    const found = new Set([start, ...framing]);
    for (const passage of found) {
      const { displays, ways: onward } = ways.exitsOf(passage);
      const names = goesOn(passage) ? [...displays, ...onward.map(({ to }) => to)] : [];
      for (const next of names.flatMap((name) => library.find(name) ?? [])) found.add(next);
    }
    return found;
  };
  const beforeEndings = reach(({ name }) => !states.get(name)?.tagged);
  const afterEndings = [...reach(() => true)].filter(
    (passage) => !beforeEndings.has(passage) && !states.get(passage.name)?.tagged,
  );

  const displaysAnything = sorted.some((passage) => ways.exitsOf(passage).displaysAnything);
  const isPart = (passage: Passage) =>
    !ways.isDestination(passage) &&
    !states.get(passage.name)?.tagged &&
    (passage.roles.length > 0 || ways.isDisplayed(passage) || displaysAnything);
  return new Set([...afterEndings, ...sorted.filter(isPart)]);
}
