/** A book or a maze as plain data. Nothing in this folder imports the code under test. */
export interface Model {
  readonly start: string;
  /** In the order written. */
  readonly places: readonly Place[];
  /** Only a maze has columns. Its places are its cells, row by row. */
  readonly columns?: number;
}

export interface Place extends Rules {
  readonly id: string;
  /** Whether it has a section of its own, as every page does. */
  readonly described: boolean;
  readonly ending?: "win" | "lose" | "end" | undefined;
  readonly trap?: boolean;
  readonly ways: readonly Way[];
}

export interface Rules {
  readonly requires: readonly string[];
  readonly excludedBy: readonly string[];
  readonly adds: readonly string[];
  readonly addsOnce: readonly string[];
  readonly removes: readonly string[];
  readonly question: { readonly reward: readonly string[] } | undefined;
  /** The condition on a paragraph, which changes no move. */
  readonly aside: Condition;
}

interface Way {
  readonly move: string;
  /** It may name no place. */
  readonly to: string;
  readonly when: Condition;
}

/** Every clause needs one test that passes. */
export type Condition = readonly (readonly Test[])[];

interface Test {
  readonly not: boolean;
  /** An item, "first visit" or "solved". */
  readonly fact: string;
}

export const answerAt = (id: string) => `the secret of ${id}`;

export function givenBy({ adds, addsOnce, question }: Place): string[] {
  return [...adds, ...addsOnce, ...(question?.reward ?? [])];
}

/** The facts that a place's conditions name. */
export function factsIn({ aside, ways }: Place): string[] {
  return [aside, ...ways.map(({ when }) => when)].flat(2).map(({ fact }) => fact);
}

export function testedBy(place: Place): string[] {
  const items = factsIn(place).filter((fact) => fact !== "first visit" && fact !== "solved");
  return [...place.requires, ...place.excludedBy, ...items];
}
