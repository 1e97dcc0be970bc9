import type { PassageLocation } from "../../games/twine/markup/piece.js";
import { quote } from "../../text/format.js";

const MAX_LISTED = 5;

/** Something that a story has, wherever it has it. */
export interface FeatureSummary {
  readonly what: string;
  /** The first that has it. */
  readonly line: number;
  /** Such as `"Hall" and "Cellar"`. */
  readonly passages: string;
}

/** Gathers the passages in which each thing is found, so that each thing is told once. */
export class FeatureUsage {
  readonly #found = new Map<string, { line: number; passages: Set<string> }>();

  add(what: string, { passage, line }: PassageLocation): void {
    const found = this.#found.get(what) ?? { line, passages: new Set() };
    this.#found.set(what, found);
    found.passages.add(passage);
  }

  /** In the order first found. The last stands for all that there is no room for. */
  summarise(most: number): FeatureSummary[] {
    const all = [...this.#found];
    const told = all.slice(0, most).map(([what, { line, passages }]) => {
      return { what, line, passages: formatQuotedList([...passages]) };
    });
    const rest = all.slice(most - 1);
    const last = told.at(-1);
    if (!last || rest.length < 2) return told;
    const what = formatQuotedList(
      rest.map(([what]) => what),
      String,
    );
    const passages = new Set(rest.flatMap(([, { passages }]) => [...passages]));
    return told.with(-1, { ...last, what, passages: formatQuotedList([...passages]) });
  }
}

/** Names the first few, and counts the rest. */
export function formatQuotedList(
  names: readonly string[],
  show: (name: string) => string = quote,
): string {
  const shown = names.slice(0, MAX_LISTED).map((name) => show(name));
  const more = names.length - shown.length;
  const last = more > 0 ? `${more.toLocaleString("en")} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}
