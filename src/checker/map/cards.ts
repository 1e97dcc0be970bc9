import { NO_LOCK, type OutlineLink, type OutlinePlace } from "../../engine/proof.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { type Caption, factsOf, linkCaption, lockFacts, placeCaption } from "./caption.js";
import type { Chart } from "./chart.js";
import type { Edge } from "./layout.js";
import type { Size } from "./svg.js";
import { MapTooLargeError } from "./too-large.js";
import type { Leg } from "./trail.js";

export const MOST_PAGES = 1_000;
const MOST_LINKS = 2_500;
/** Past this the words of the choices hide the shape of the story, and only locks are named. */
const MOST_LABELS = 100;

const CARD_ROOM = { width: 150, height: 160 };
const LABEL_WIDTH = 130;

export interface Card extends Size {
  readonly id: string;
  /** Undefined for a page that a link names and nobody wrote. */
  readonly place: OutlinePlace | undefined;
  readonly caption: Caption;
}

export interface Arrow extends Edge {
  readonly caption: Caption;
  readonly broken: boolean;
}

/** The parts of a graph, measured and not yet placed. */
export async function cardsAndArrows({ outline, trail }: Chart, pace: TimeSlicer) {
  const places = withinBounds(outline.places());
  const cards: Card[] = [];
  for (const place of places) {
    const facts = factsOf(place, outline.start);
    cards.push(card(place.id, place, placeCaption(place.title, facts, CARD_ROOM)));
    if (pace.shouldYield()) await pace.yield();
  }

  const numbers = new Map(places.map(({ id }, number) => [id, number]));
  const written = places.flatMap(({ id, links }, from) =>
    links.map((link) => ({ id, from, link })),
  );
  // A story's moves are named as it runs, so only their ends tell which link was taken.
  const isStory = outline.noun === "passage";
  const wayOf = ({ from, move, to }: Leg) => JSON.stringify([from, isStory || move, to]);
  const legs = trail.filter(({ from, to }) => !isStory || from !== to);
  const walked = new Set(legs.map(wayOf));
  const drawn = new Set(written.map(({ id, link }) => wayOf({ ...link, from: id })));
  // A link that is worked out in play, or lies in a header, shows where the trail takes it.
  const unwritten = legs
    .filter((leg) => isStory && !drawn.has(wayOf(leg)))
    .map(({ from, move, to }) => {
      const link = { move, to, label: "", line: undefined, lock: NO_LOCK };
      return { id: from, from: numbers.get(from) ?? 0, link };
    });
  const links = [...written, ...unwritten];
  const arrows = new Map<string, Arrow>();
  for (const { id, from, link } of links) {
    const broken = !numbers.has(link.to);
    const to = numbers.get(link.to) ?? cards.push(missingPage(link, outline.noun)) - 1;
    const label = links.length <= MOST_LABELS ? link.label : "";
    const caption = linkCaption(label, lockFacts(link.lock), LABEL_WIDTH);
    // Links that would look the same share an arrow.
    const look = JSON.stringify([from, to, caption.lines]);
    const onTrail = arrows.get(look)?.onTrail || walked.has(wayOf({ ...link, from: id }));
    arrows.set(look, { from, to, caption, onTrail, broken });
    if (pace.shouldYield()) await pace.yield();
  }
  return { places, cards, arrows: [...arrows.values()] };
}

function withinBounds(all: Iterable<OutlinePlace>): OutlinePlace[] {
  const places: OutlinePlace[] = [];
  let links = 0;
  for (const place of all) {
    places.push(place);
    links += place.links.length;
    if (places.length > MOST_PAGES || links > MOST_LINKS) {
      const [mostPages, mostLinks] = [MOST_PAGES, MOST_LINKS].map((n) => n.toLocaleString("en"));
      throw new MapTooLargeError(
        `A map shows up to ${mostPages} pages and ${mostLinks} links, and this game has more. It can still be checked and played.`,
      );
    }
  }
  return places;
}

function missingPage({ to }: OutlineLink, noun: string): Card {
  const caption = placeCaption(to, [{ mark: "broken", words: `No such ${noun}` }], CARD_ROOM);
  return card(to, undefined, caption);
}

function card(id: string, place: OutlinePlace | undefined, caption: Caption): Card {
  return {
    id,
    place,
    caption,
    width: Math.max(caption.width + 22, 64),
    height: caption.height + 18,
  };
}
