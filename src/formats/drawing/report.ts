import { MAX_CELLS } from "../limits.js";
import { error, type Problem, warning } from "../problem.js";

/** One slip can repeat on every line, and a few examples are enough to mend it by. */
const MOST_OF_A_KIND = 5;
const LONGEST_QUOTE = 30;

/** Gathers a drawing's problems, so that no flood of one kind hides the others. */
export class Report {
  readonly #kinds = new Map<string, { shown: Problem[]; more: number }>();

  error(kind: string, line: number, message: string): void {
    this.#add(kind, error(line, message));
  }

  warning(kind: string, line: number, message: string): void {
    this.#add(kind, warning(line, message));
  }

  /** Warns where a drawing first uses a second symbol for one thing, as it may mean another. */
  mixture(plural: string): (symbol: string, line: number) => void {
    const seen = new Set<string>();
    return (symbol, line) => {
      if (seen.has(symbol)) return;
      const [first] = seen;
      seen.add(symbol);
      if (first === undefined) return;
      const both = `Both ${quote(first)} and ${quote(symbol)} are read as ${plural}.`;
      this.warning(plural, line, `${both} If that is what you mean, use only one of them.`);
    };
  }

  tooLarge(line: number): undefined {
    const limit = `${MAX_CELLS.toLocaleString("en")} cells`;
    this.error("size", line, `This drawing is over the limit of ${limit}. Draw a smaller maze.`);
    return undefined;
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

  #add(kind: string, problem: Problem): void {
    const group = this.#kinds.get(kind) ?? { shown: [], more: 0 };
    this.#kinds.set(kind, group);
    if (group.shown.length < MOST_OF_A_KIND) group.shown.push(problem);
    else group.more++;
  }
}

/** Shows a piece of the file in a message: cut short, and with tabs and the like spelled out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
