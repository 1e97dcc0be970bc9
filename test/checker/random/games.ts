import fc from "fast-check";
import type { Condition, Model, Place, Rules } from "./model.js";

/** There are few items, so an item that one place gives is likely to be tested by another. */
const ITEMS = ["key", "lamp", "rope"];

/** More items than fit in the bits of a number, so that the search needs its other kind of key. */
export const CHARMS = Array.from({ length: 60 }, (_, index) => `charm ${index}`);

const NO_RULES: Rules = {
  requires: [],
  excludedBy: [],
  adds: [],
  addsOnce: [],
  removes: [],
  question: undefined,
  aside: [],
};

/** A value once in so many times, and otherwise the simple one that failures shrink to. */
function onceIn<T>(times: number, value: fc.Arbitrary<T>, otherwise: T): fc.Arbitrary<T> {
  return fc.oneof(
    { withCrossShrink: true },
    { weight: times - 1, arbitrary: fc.constant(otherwise) },
    { weight: 1, arbitrary: value },
  );
}

const chance = (times: number) => onceIn(times, fc.constant(true), false);

const items = (times: number) =>
  onceIn(times, fc.subarray(ITEMS, { minLength: 1, maxLength: 2 }), []);

const test = fc.record({
  not: fc.boolean(),
  fact: fc.constantFrom(...ITEMS, "first visit", "solved"),
});
const oneOrTwo = <T>(value: fc.Arbitrary<T>) => fc.array(value, { minLength: 1, maxLength: 2 });
const conditions = (times: number) => onceIn<Condition>(times, oneOrTwo(oneOrTwo(test)), []);

const rules: fc.Arbitrary<Rules> = fc.record({
  requires: items(6),
  excludedBy: items(8),
  adds: items(4),
  addsOnce: items(3),
  removes: items(3),
  question: onceIn<Rules["question"]>(3, fc.record({ reward: items(2) }), undefined),
  aside: conditions(6),
});

const choice = fc.record({
  // Mostly a page or two ahead, as in a story, so that some moves cannot be taken back.
  pagesAhead: fc.constantFrom(1, 1, 1, 2, 2, 3, 0, -1, -1, -2, -3),
  broken: chance(60),
  when: conditions(4),
});

const pages = fc.record({ rules, choices: fc.array(choice, { minLength: 2, maxLength: 4 }) });

const endings = fc.record({ rules, ending: fc.constantFrom("win", "lose", "lose", "end") });

const smallBooks = fc
  .record({
    pages: fc.array(pages, { minLength: 1, maxLength: 7 }),
    endings: fc.array(fc.tuple(endings, fc.nat()), { maxLength: 4 }),
    startsLater: chance(5),
  })
  .map(({ pages, endings, startsLater }): Model => {
    const count = pages.length + endings.length;
    const idOf = (index: number) => `Page ${Math.abs(index) % count}`;
    const written: (Partial<Pick<Place, "ending">> & (typeof pages)[number])[] = [...pages];
    for (const [page, at] of endings) {
      written.splice(1 + (at % written.length), 0, { ...page, choices: [] });
    }
    const places = written.map(({ rules, choices, ending }, index) => {
      const ways = choices.map(({ pagesAhead, broken, when }, order) => {
        return { move: `choice-${order}`, to: broken ? "Nowhere" : idOf(index + pagesAhead), when };
      });
      return { ...rules, id: idOf(index), described: true, ending, ways };
    });
    return { start: idOf(startsLater ? 1 : 0), places };
  });

const cells = fc.record({
  rules: fc.option(rules, { freq: 3, nil: undefined }),
  kind: onceIn(4, fc.constantFrom("trap", "trap", "goal"), "room"),
  wallToEast: chance(5),
  wallToSouth: chance(5),
});

const smallMazes = fc
  .record({ columns: fc.integer({ min: 2, max: 4 }), rows: fc.integer({ min: 2, max: 3 }) })
  .chain(({ columns, rows }) => {
    const count = columns * rows;
    return fc.record({
      columns: fc.constant(columns),
      grid: fc.array(cells, { minLength: count, maxLength: count }),
      ends: fc.shuffledSubarray([...Array(count).keys()], { minLength: 2, maxLength: 2 }),
    });
  })
  .map(({ columns, grid, ends: [start = 0, goal] }): Model => {
    const idOf = (index: number) => `${"ABCD"[index % columns]}${Math.floor(index / columns) + 1}`;
    const opensEast = (index: number) =>
      index >= 0 && index % columns < columns - 1 && !grid[index]?.wallToEast;
    const opensSouth = (index: number) =>
      index >= 0 && index + columns < grid.length && !grid[index]?.wallToSouth;

    const places = grid.map(({ rules, kind: drawn }, index): Place => {
      const kind = { [start]: "room", [goal ?? 1]: "goal" }[index] ?? drawn;
      const sides = [
        { move: "north", to: index - columns, open: opensSouth(index - columns) },
        { move: "east", to: index + 1, open: opensEast(index) },
        { move: "south", to: index + columns, open: opensSouth(index) },
        { move: "west", to: index - 1, open: opensEast(index - 1) },
      ];
      return {
        ...(rules ?? NO_RULES),
        id: idOf(index),
        described: rules !== undefined,
        ending: kind === "goal" ? "win" : undefined,
        trap: kind === "trap",
        ways: sides.flatMap(({ move, to, open }) =>
          open ? [{ move, to: idOf(to), when: [] }] : [],
        ),
      };
    });
    return { start: idOf(start), places, columns };
  });

/** Only a place with a question may test "solved". */
function withValidConditions(place: Place): Place {
  if (place.question) return place;
  const mend = (condition: Condition) =>
    condition.filter((clause) => clause.every(({ fact }) => fact !== "solved"));
  const ways = place.ways.map((way) => ({ ...way, when: mend(way.when) }));
  return { ...place, aside: mend(place.aside), ways };
}

/** The start gives the charms, and every place with a section requires them. */
function withCharms(place: Place, start: string): Place {
  if (!place.described && place.id !== start) return place;
  const adds = place.id === start ? [...place.adds, ...CHARMS] : place.adds;
  return { ...place, described: true, adds, requires: [...CHARMS, ...place.requires] };
}

function finished(models: fc.Arbitrary<Model>): fc.Arbitrary<Model> {
  return fc.tuple(models, chance(10)).map(([model, charmed]) => {
    const places = model.places.map(withValidConditions);
    if (!charmed) return { ...model, places };
    return { ...model, places: places.map((place) => withCharms(place, model.start)) };
  });
}

export const books = finished(smallBooks);

export const mazes = finished(smallMazes);
