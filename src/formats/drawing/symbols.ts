export const WALLS: readonly string[] = ["#", "X", "W", "█"];
export const FLOORS: readonly string[] = ["", ".", "-"];
export const GOAL_MARKS: readonly Mark[] = ["G", "E", "F"];

const MARKS = ["S", "G", "E", "F", "T", "A", "B"] as const;

export type Mark = (typeof MARKS)[number];

export function parseMark(text: string): Mark | undefined {
  const letter = text.toUpperCase();
  return MARKS.find((mark) => mark === letter);
}

export const MARK_ADVICE = "S for the start, G for a goal and T for a trap";
