import type { Entry } from "../../formats/content.js";
import type { Problem } from "../../formats/problem.js";

/**
 * Why a text may not be saved, if it may not. An archive may hold stories that cannot be played,
 * so long as one can, and none is broken that is being served.
 */
export function faultsOf(
  entries: readonly Entry[],
  isServed: (id: string) => boolean,
): Problem[] | undefined {
  const broken = entries.filter(({ value }) => !value);
  const lost = broken.length === entries.length ? broken : broken.filter(({ id }) => isServed(id));
  return lost.length > 0 ? lost.flatMap(({ problems }) => problems) : undefined;
}
