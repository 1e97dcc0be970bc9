export const DIRECTIONS = ["north", "east", "south", "west"] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** A position in a maze, counted from zero at the top left. */
export interface GridPosition {
  readonly column: number;
  readonly row: number;
}

const STEPS: Record<Direction, GridPosition> = {
  north: { column: 0, row: -1 },
  east: { column: 1, row: 0 },
  south: { column: 0, row: 1 },
  west: { column: -1, row: 0 },
};

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(STEPS, word);
}

/** The next position in a direction. */
export function stepFrom(square: GridPosition, direction: Direction): GridPosition {
  const step = STEPS[direction];
  return { column: square.column + step.column, row: square.row + step.row };
}

/** Names a cell as a spreadsheet does: A1, Z1, AA1. */
export function makeCellId({ column, row }: GridPosition): string {
  return `${columnName(column)}${row + 1}`;
}

export function columnName(column: number): string {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return letters;
}

export function parseCellId(id: string): GridPosition | undefined {
  const [, letters, digits] = /^([A-Z]{1,4})([1-9]\d{0,5})$/.exec(id) ?? [];
  if (!letters || !digits) return undefined;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: column - 1, row: Number(digits) - 1 };
}
