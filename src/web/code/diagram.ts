import type { GridPosition } from "../../games/maze/grid.js";
import { classOf, type FoundState } from "./tours.js";

/** The States found so far and their transitions, both as a drawing and as a list. */
export interface DiagramModel {
  readonly columns: number;
  readonly rows: number;
  /** A box without a name stands for a State that is not found yet. */
  readonly boxes: readonly (GridPosition & { readonly name?: string; readonly look: string })[];
  readonly arrows: readonly { readonly from: GridPosition; readonly to: GridPosition }[];
  readonly states: readonly {
    readonly name: string;
    readonly base: string | undefined;
    readonly transitions: readonly { readonly call: string; readonly to: string | undefined }[];
  }[];
}

/** The drawing spans only what is known, so that even its size gives nothing away. */
export function diagramOf(found: readonly FoundState[], here: string): DiagramModel {
  const names = new Map(found.map(({ state }) => [state.id, classOf(state)]));
  const arrows = found.flatMap(({ square: from, transitions }) =>
    transitions.flatMap(({ to: id, square: to }) => (to ? { id, from, to } : [])),
  );
  const unknown = new Map(arrows.filter(({ id }) => !names.has(id)).map(({ id, to }) => [id, to]));
  const boxes = [
    ...found.map(({ state, square, kind }) => {
      return { ...square, name: classOf(state), look: state.id === here ? "here" : kind };
    }),
    ...Array.from(unknown.values(), (square) => ({ ...square, look: "unknown" })),
  ];

  const left = Math.min(...boxes.map(({ column }) => column));
  const top = Math.min(...boxes.map(({ row }) => row));
  const shift = ({ column, row }: GridPosition) => ({ column: column - left, row: row - top });
  return {
    columns: Math.max(...boxes.map(({ column }) => column)) - left + 1,
    rows: Math.max(...boxes.map(({ row }) => row)) - top + 1,
    boxes: boxes.map((box) => ({ ...box, ...shift(box) })),
    arrows: arrows.map(({ from, to }) => ({ from: shift(from), to: shift(to) })),
    states: found.map(({ state, transitions }) => ({
      name: classOf(state),
      base: Object.getPrototypeOf(state.constructor).name || undefined,
      transitions: transitions.map(({ call, to }) => ({ call, to: names.get(to) })),
    })),
  };
}
