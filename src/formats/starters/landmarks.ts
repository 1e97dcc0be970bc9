import type { CarvedCell } from "./carve.js";

/** The four cells that the starter maze describes. No two are the same. */
export interface Landmarks {
  readonly start: CarvedCell;
  readonly question: CarvedCell;
  readonly key: CarvedCell;
  readonly goal: CarvedCell;
}

/**
 * The goal is the cell furthest from the start. That makes it a dead end, so locking it shuts off
 * nothing else, and the key can be reached wherever it lies.
 */
export function placeLandmarks(cells: readonly CarvedCell[]): Landmarks {
  const goal = cells.reduce((furthest, cell) => (cell.depth > furthest.depth ? cell : furthest));
  const route = routeTo(goal);
  const [start, question, ...onward] = route.slice(0, -1);
  const lastBeforeGoal = onward.at(-1);
  if (!start || !question || !lastBeforeGoal) {
    throw new RangeError("A starter maze needs a route of at least four cells.");
  }
  return { start, question, key: furthestFrom(route, cells) ?? lastBeforeGoal, goal };
}

function routeTo(goal: CarvedCell): CarvedCell[] {
  const route: CarvedCell[] = [];
  for (let cell: CarvedCell | undefined = goal; cell; cell = cell.parent) route.push(cell);
  return route.reverse();
}

/** The end of the longest side passage, if the route has any. */
function furthestFrom(
  route: readonly CarvedCell[],
  cells: readonly CarvedCell[],
): CarvedCell | undefined {
  const onRoute = new Set(route);
  const detours = new Map<CarvedCell | undefined, number>();
  let furthest: CarvedCell | undefined;
  let longest = 0;
  for (const cell of cells) {
    if (onRoute.has(cell)) continue;
    const detour = (detours.get(cell.parent) ?? 0) + 1;
    detours.set(cell, detour);
    if (detour > longest) [furthest, longest] = [cell, detour];
  }
  return furthest;
}
