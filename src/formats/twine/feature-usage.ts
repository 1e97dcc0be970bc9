import type { PassageLocation } from "../../games/twine/markup/piece.js";
import { formatList, quote } from "../../text/format.js";

const MAX_LISTED = 5;

/** Something that a story has, wherever it has it. */
export interface FeatureSummary {
  readonly what: string;
  /** The first that has it. */
  readonly line: number;
  /** Such as `"Hall" and "Cellar"`. */
  readonly passages: string;
}

/** Gathers the passages in which each thing is found, so that each is reported once. */
export class FeatureUsage {
  readonly #found = new Map<string, { line: number; passages: Set<string> }>();

  add(what: string, { passage, line }: PassageLocation): void {
    const found = this.#found.get(what) ?? { line, passages: new Set() };
    this.#found.set(what, found);
    found.passages.add(passage);
  }

  /** In the order first found. The last stands for all that there is no room for. */
  summarise(max: number): FeatureSummary[] {
    const all = [...this.#found];
    const listed = all.slice(0, max).map(([what, { line, passages }]) => {
      return { what, line, passages: formatQuotedList([...passages]) };
    });
    const rest = all.slice(max - 1);
    const last = listed.at(-1);
    if (!last || rest.length < 2) return listed;
    const others = rest.map(([what]) => what);
    const what = formatList(others, MAX_LISTED);
    const passages = new Set(rest.flatMap(([, { passages }]) => [...passages]));
    return listed.with(-1, { ...last, what, passages: formatQuotedList([...passages]) });
  }
}

/** Quotes the first few names, and counts the rest. */
export function formatQuotedList(names: readonly string[]): string {
  return formatList(names.map(quote), MAX_LISTED);
}
