import { givenBy, type Model, testedBy } from "./model.js";
import { type Seeker, startSeeker, turnsOf } from "./rules.js";

export interface Fault {
  readonly code: string;
  readonly state: string | null;
  readonly route: readonly string[];
}

export interface State {
  readonly seeker: Seeker;
  /** The shortest way here. Ties go to the move written first. */
  readonly route: readonly string[];
  readonly next: { readonly move: string; readonly enters: string; readonly to: State }[];
  /** The kinds of ending that can still be reached. */
  readonly endings: Set<string>;
}

const ERRORS = ["unwinnable", "soft-lock", "dead-end", "ends-at-start", "broken-link"];

/** What the checker should say, found in the plainest way and with no thought for speed. */
export function naiveCheck(model: Model) {
  const states = everyState(model);
  const faults = [...writtenFaults(model), ...playedFaults(model, states)];
  const marksWin = model.places.some(({ ending }) => ending === "win");
  const nearest = states.find(({ seeker: { at } }) => (marksWin ? at.ending === "win" : at.ending));
  const verdict = faults.some(({ code }) => ERRORS.includes(code)) ? "flawed" : "sound";
  return { states, verdict, shortest: nearest?.route ?? null, faults };
}

/** Nearest first. */
function everyState(model: Model): State[] {
  const states = new Map<string, State>();
  const stateOf = (seeker: Seeker, route: readonly string[]) => {
    const key = JSON.stringify({ ...seeker, at: seeker.at.id });
    const endings = new Set(seeker.at.ending ? [seeker.at.ending] : []);
    const state = states.get(key) ?? { seeker, route, next: [], endings };
    states.set(key, state);
    return state;
  };

  stateOf(startSeeker(model), []);
  // A Map's iterator takes in later entries, so the map is its own queue.
  for (const { seeker, route, next } of states.values()) {
    for (const { move, enters, seeker: after } of turnsOf(model, seeker)) {
      next.push({ move, enters, to: stateOf(after, [...route, move]) });
    }
  }

  for (let changed = true; changed; ) {
    changed = false;
    for (const { endings, next } of states.values()) {
      const known = endings.size;
      for (const { to } of next) for (const ending of to.endings) endings.add(ending);
      changed ||= endings.size > known;
    }
  }
  return [...states.values()];
}

function writtenFaults({ places }: Model): Fault[] {
  const ids = places.map(({ id }) => id);
  const given = places.flatMap(givenBy);
  const missing = new Set(places.flatMap(testedBy).filter((item) => !given.includes(item)));
  const broken = places.flatMap((place) =>
    place.ways.filter(({ to }) => !ids.includes(to)).map(() => place),
  );
  const testers = [...missing].map((item) => places.find((at) => testedBy(at).includes(item)));
  return [
    ...broken.map(({ id }) => ({ code: "broken-link", state: id, route: [] })),
    ...testers.map((place) => ({ code: "never-granted", state: place?.id ?? null, route: [] })),
  ];
}

function playedFaults({ start, places, columns }: Model, states: readonly State[]): Fault[] {
  const faults: Fault[] = [];
  const report = (code: string, state: string, route: readonly string[] = []) => {
    if (faults.some((known) => known.code === code && known.state === state)) return;
    faults.push({ code, state, route });
  };
  const outlook = states[0]?.endings ?? new Set();
  const win = places.find(({ ending }) => ending === "win");

  if (win && !outlook.has("win")) report("unwinnable", win.id);
  if (!places.some(({ ending }) => ending)) report("no-ending", start);
  else if (outlook.size === 0) report("soft-lock", start);

  const entered = new Set([start]);
  for (const { seeker, route, next, endings } of states) {
    if (!columns && !seeker.at.ending && next.length === 0) report("dead-end", seeker.at.id, route);
    for (const { move, enters, to } of next) {
      entered.add(enters);
      const { id, ending } = to.seeker.at;
      if (endings.size > 0 && to.endings.size === 0) report("soft-lock", id, [...route, move]);
      if (!isLost(endings) && isLost(to.endings) && !ending) report("doomed", id, [...route, move]);
    }
  }

  const first = places.find(({ id }) => id === start);
  if (!columns && first?.ending && places.length > 1) {
    report("ends-at-start", start);
    return faults;
  }
  for (const { id, described } of places) {
    if (described && !entered.has(id)) report("unreachable", id);
  }
  return faults;
}

function isLost(endings: ReadonlySet<string>): boolean {
  return endings.size === 1 && endings.has("lose");
}
