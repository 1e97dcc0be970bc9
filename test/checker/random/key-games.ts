import fc from "fast-check";
import { markdownOf } from "./markdown.js";
import { givenBy, type Model, type Place } from "./model.js";

const KEYS = ["ash", "birch", "cedar", "elm", "fir"];

/** Only these are lost or exclude. */
const OTHERS = ["torch", "curse"];

/** The choices that make one game, drawn from a stream of numbers, which is quick to generate. */
function chooser(stream: Iterator<number>) {
  const below = (count: number) => stream.next().value % count;
  const one = <T>(values: readonly T[]) => values[below(values.length)] as T;
  const oneIn = (times: number) => below(times) === 0;
  const some = <T>(times: number, values: readonly T[]) =>
    oneIn(times) ? [...new Set([one(values), ...(oneIn(3) ? [one(values)] : [])])] : [];
  return { below, one, oneIn, some };
}

type Chooser = ReturnType<typeof chooser>;

function placeOf(id: string, { some, oneIn }: Chooser): Place {
  return {
    id,
    described: true,
    requires: [...some(5, KEYS), ...some(20, OTHERS)],
    excludedBy: some(16, OTHERS),
    adds: [...some(2, KEYS), ...some(9, OTHERS)],
    addsOnce: [...some(6, KEYS), ...some(14, OTHERS)],
    removes: some(12, OTHERS),
    question: oneIn(3) ? { reward: [...some(1, KEYS), ...some(8, OTHERS)] } : undefined,
    aside: [],
    ways: [],
  };
}

function bookOf(choose: Chooser): Model {
  const { below, one, oneIn, some } = choose;
  const count = 6 + below(7);
  const clause = () => [
    ...some(1, KEYS).map((fact) => ({ not: false, fact })),
    ...some(5, [...OTHERS, "first visit"]).map((fact) => ({ not: oneIn(2), fact })),
  ];
  const mayGiveUp = oneIn(3);
  const places = Array.from({ length: count }, (_, index): Place => {
    const place = placeOf(`Page ${index}`, choose);
    if (index === count - 1) return { ...place, ending: one(["win", "win", "win", "end"]) };
    if (index > 2 && oneIn(9)) return { ...place, ending: one(["lose", "lose", "win"]) };
    const ways = Array.from({ length: 2 + below(3) }, (_, order) => ({
      move: `choice-${order}`,
      to: `Page ${Math.min(count - 1, Math.abs(index + one([1, 1, 2, 2, 3, -1, -1, -2, -3])))}`,
      when: oneIn(3) ? [clause()] : [],
    }));
    const giveUp = mayGiveUp && !oneIn(4) ? [{ move: "give-up", to: "Bed", when: [] }] : [];
    return { ...place, ways: [...ways, ...giveUp] };
  });
  if (mayGiveUp) places.push({ ...placeOf("Bed", choose), ending: "lose" });
  return { start: "Page 0", places };
}

/** A maze's one-way paths are its traps, and cells that cannot be entered again. */
function mazeOf(choose: Chooser): Model {
  const { below, oneIn } = choose;
  const columns = 3 + below(2);
  const count = 3 * columns;
  const idOf = (index: number) => `${"ABCD"[index % columns]}${Math.floor(index / columns) + 1}`;
  const east = Array.from({ length: count }, (_, at) => (at + 1) % columns > 0 && !oneIn(6));
  const south = Array.from({ length: count }, (_, at) => at + columns < count && !oneIn(6));
  const places = Array.from({ length: count }, (_, index): Place => {
    const sides = [
      { move: "east", to: idOf(index + 1), isOpen: east[index] },
      { move: "south", to: idOf(index + columns), isOpen: south[index] },
    ];
    return {
      ...placeOf(idOf(index), choose),
      ending: index === count - 1 ? "win" : undefined,
      trap: index > 0 && oneIn(8),
      ways: sides.flatMap(({ move, to, isOpen }) => (isOpen ? [{ move, to, when: [] }] : [])),
    };
  });
  return { start: "A1", places, columns };
}

function questsOf({ places }: Model, { below, one, oneIn, some }: Chooser): string[] {
  const objectives = [
    ...places.map(({ id }) => `visit ${id}`),
    ...places.filter(({ question }) => question).map(({ id }) => `solve ${id}`),
    ...places.flatMap(givenBy).map((item) => `have ${item}`),
  ];
  return Array.from({ length: oneIn(2) ? 1 + below(3) : 0 }, (_, index) => {
    const chosen = new Set(Array.from({ length: 1 + below(3) }, () => one(objectives)));
    const count = (objective: string) => (objective.startsWith("visit") ? one([1, 2]) : 1);
    const reward = [...some(2, KEYS), ...some(12, OTHERS)];
    return [
      `## Quest: Errand ${index}`,
      ...[...chosen].map((one) => `objective: ${one}${oneIn(12) ? ` x${count(one)}` : ""}`),
      ...(oneIn(4) ? ["needs: 1"] : []),
      ...(index > 0 && oneIn(3) ? [`after: Errand ${below(index)}`] : []),
      ...(reward.length > 0 ? [`reward: ${reward.join(", ")}`] : []),
      ...(oneIn(20) ? ["enabled: no"] : []),
    ].join("\n");
  });
}

/** Files of games with keys, one-way paths, quests, and a few items that are lost or exclude. */
function filesOf(modelOf: (choose: Chooser) => Model): fc.Arbitrary<string> {
  return fc.infiniteStream(fc.noBias(fc.nat())).map((stream) => {
    const choose = chooser(stream);
    const model = modelOf(choose);
    return [markdownOf(model), ...questsOf(model, choose)].join("\n\n");
  });
}

export const booksWithKeys = filesOf(bookOf);

export const mazesWithKeys = filesOf(mazeOf);
