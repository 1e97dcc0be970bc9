import { error, type Problem, warning } from "../engine/problem.js";

/** Gathers a text's problems, so that no flood of one kind hides the others. */
export class ProblemReport {
  readonly #maxPerKind: number;
  readonly #kinds = new Map<string, { shown: Problem[]; more: number }>();

  constructor(maxPerKind: number) {
    this.#maxPerKind = maxPerKind;
  }

  error(kind: string, line: number | null, message: string): void {
    this.add(kind, error(line, message));
  }

  warning(kind: string, line: number | null, message: string): void {
    this.add(kind, warning(line, message));
  }

  add(kind: string, problem: Problem): void {
    const group = this.#kinds.get(kind) ?? { shown: [], more: 0 };
    this.#kinds.set(kind, group);
    if (group.shown.length < this.#maxPerKind) group.shown.push(problem);
    else group.more++;
  }

  /** In the order of their lines. */
  get problems(): Problem[] {
    const problems = [...this.#kinds.values()].flatMap(({ shown, more }) => {
      const last = shown.at(-1);
      if (!last || more === 0) return shown;
      return shown.with(-1, { ...last, message: `${last.message} (And ${more} more like this.)` });
    });
    return problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }
}
