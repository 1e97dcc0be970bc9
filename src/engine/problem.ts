/** Something wrong with a game's text. An error means that the text gives no game. */
export interface Problem {
  readonly severity: "error" | "warning";
  /** Counted from 1, or null where the problem is with the file as a whole. */
  readonly line: number | null;
  /** What is wrong, and how to mend it. */
  readonly message: string;
  /** The text is not at fault: it asks for something that is not played here. */
  readonly code?: "unsupported";
}

/** What a reader made of a text. There is a value exactly when no problem is an error. */
export interface ReadResult<T> {
  readonly value: T | undefined;
  readonly problems: readonly Problem[];
}

export function error(line: number | null, message: string): Problem {
  return { severity: "error", line, message };
}

export function warning(line: number | null, message: string): Problem {
  return { severity: "warning", line, message };
}

export function unsupported(problem: Problem): Problem {
  return { ...problem, code: "unsupported" };
}

export function hasError(problems: readonly { readonly severity: string }[]): boolean {
  return problems.some((problem) => problem.severity === "error");
}

export function unreadable(line: number | null, message: string): ReadResult<never> {
  return { value: undefined, problems: [error(line, message)] };
}
