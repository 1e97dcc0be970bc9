import { MoveIds } from "../../../../engine/move-ids.js";
import type { Outline, OutlineLink, OutlinePlace } from "../../../../engine/proof.js";
import { NO_LOCK } from "../../../../engine/proof.js";
import type { Passage } from "../../story-text.js";
import type { PassageIndex } from "../passage-index.js";
import type { PassageState } from "../passage-state.js";
import type { Story } from "../story.js";
import { findLocks } from "./locks.js";

/** Past this, what a passage displays adds no more to its links. */
const MAX_DISPLAYED_LINKS = 200;

export function storyOutline(story: Story): Outline {
  const { passages, states } = story;
  const links = new Map<Passage, readonly OutlineLink[]>();
  let nonPlaces: ReadonlySet<Passage> | undefined;

  const linksIn = (passage: Passage) => {
    const known = links.get(passage) ?? linksWrittenIn(passage, passages);
    links.set(passage, known);
    return known;
  };
  const leadsSomewhere = ({ to }: OutlineLink) => passages.find(to) !== undefined;
  const linksOf = ({ passage, tagged }: PassageState, isOnlyDisplayed: boolean) => {
    // A broken link is reported once, where it is written.
    if (tagged || isOnlyDisplayed) return linksIn(passage).filter((link) => !leadsSomewhere(link));
    const borrowed: OutlineLink[] = [];
    for (const part of passages.graph.withDisplayed(passage).slice(1)) {
      const room = MAX_DISPLAYED_LINKS - borrowed.length;
      borrowed.push(...linksIn(part).slice(0, room).filter(leadsSomewhere));
    }
    return [...linksIn(passage), ...borrowed];
  };

  const placeOf = (state: PassageState): OutlinePlace => {
    const { id, passage, ending } = state;
    nonPlaces ??= findNonPlaces(story);
    const plain = nonPlaces.has(passage);
    const isOnlyDisplayed =
      plain && passage.roles.length === 0 && !passages.graph.isDestination(passage);
    const role = isOnlyDisplayed ? "displayed" : passage.roles.join(", ");
    return {
      id,
      title: plain && role ? `${id} (${role})` : id,
      line: passage.line,
      plain,
      asks: false,
      gives: [],
      takes: [],
      tests: [],
      lock: NO_LOCK,
      ending: plain ? undefined : ending,
      links: linksOf(state, isOnlyDisplayed && passages.graph.isDisplayed(passage)),
    };
  };
  return {
    noun: "passage",
    start: passages.start.name,
    *places() {
      for (const state of states.values()) yield placeOf(state);
    },
    place(id) {
      const state = states.get(id);
      return state && placeOf(state);
    },
  };
}

function linksWrittenIn(passage: Passage, passages: PassageIndex): OutlineLink[] {
  const [ids, locks] = [new MoveIds(), findLocks(passage.body)];
  // A jump to a missing passage is reported as the error that it is in play.
  const links = passages.graph
    .exitsOf(passage)
    .links.filter(({ to, isLink }) => isLink || passages.find(to));
  return links.map(({ label, to, piece }) => {
    const lock = locks.get(piece) ?? NO_LOCK;
    return { move: ids.next(label), label, to, line: piece.spot?.line, lock };
  });
}

/** Headers and their kind, passages that are only displayed, and those that come after an ending. */
function findNonPlaces({ passages, states }: Story): Set<Passage> {
  const { graph, sorted, start } = passages;
  const framing = sorted.filter(({ roles }) => roles.length > 0);
  const reach = (goesOn: (passage: Passage) => boolean) => {
    const found = new Set([start, ...framing]);
    for (const passage of found) {
      const { displays, links: onward } = graph.exitsOf(passage);
      const names = goesOn(passage) ? [...displays, ...onward.map(({ to }) => to)] : [];
      for (const next of names.flatMap((name) => passages.find(name) ?? [])) found.add(next);
    }
    return found;
  };
  const beforeEndings = reach(({ name }) => !states.get(name)?.tagged);
  const afterEndings = [...reach(() => true)].filter(
    (passage) => !beforeEndings.has(passage) && !states.get(passage.name)?.tagged,
  );

  const displaysAnything = sorted.some((passage) => graph.exitsOf(passage).displaysAnything);
  const isPart = (passage: Passage) =>
    !graph.isDestination(passage) &&
    !states.get(passage.name)?.tagged &&
    (passage.roles.length > 0 || graph.isDisplayed(passage) || displaysAnything);
  return new Set([...afterEndings, ...sorted.filter(isPart)]);
}
