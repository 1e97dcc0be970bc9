import type { Outline, OutlineLink, OutlinePlace } from "../../engine/proof.js";
import type { TimeSlicer } from "../../runtime/time-slicer.js";
import { quote } from "../../text/format.js";
import type { FindingLocation } from "../report.js";

/** What findings need from an outline, gathered in one pass, as a maze is too large to keep. */
export interface OutlineIndex {
  readonly outline: Outline;
  /** The places that the author wrote about. */
  readonly described: readonly FindingLocation[];
  readonly endings: readonly OutlinePlace[];
  readonly brokenLinks: readonly { readonly from: string; readonly link: OutlineLink }[];
  /** The places that give each item. An item that only a quest gives has an empty list. */
  readonly givers: ReadonlyMap<string, readonly string[]>;
  /** The first place that tests each item. */
  readonly testers: ReadonlyMap<string, FindingLocation>;
}

export async function indexOutline(outline: Outline, slicer: TimeSlicer): Promise<OutlineIndex> {
  const described: FindingLocation[] = [];
  const endings: OutlinePlace[] = [];
  const givers = new Map<string, string[]>();
  const testers = new Map<string, FindingLocation>();
  for (const item of outline.rewards?.keys() ?? []) givers.set(item, []);
  const ids = new Set<string>();
  const links: { from: string; link: OutlineLink }[] = [];

  for (const place of outline.places()) {
    const { id, line } = place;
    if (!place.plain) described.push({ id, line });
    if (place.ending) endings.push(place);
    for (const item of place.gives) givers.get(item)?.push(id) ?? givers.set(item, [id]);
    for (const item of place.tests) {
      // A maze's cells come row by row, but their sections may be written in any order.
      const first = testers.get(item);
      if (!first || (line ?? 0) < (first.line ?? 0)) testers.set(item, { id, line });
    }
    // A cell has set its broken links apart, which saves keeping all those of a large maze.
    if (!place.cell) ids.add(id);
    for (const link of place.cell ? (place.brokenLinks ?? []) : place.links)
      links.push({ from: id, link });
    if (slicer.shouldYield()) await slicer.yield();
  }
  const brokenLinks = links.filter(({ link }) => !ids.has(link.to));
  return { outline, described, endings, brokenLinks, givers, testers };
}

/** The author's word for a link: "link" in a story, and otherwise "choice". */
export function linkNoun(outline: Outline | undefined): string {
  return outline?.noun === "passage" ? "link" : "choice";
}

/** Quotes a place's id, with its title if the author gave it one. */
export function quotePlace({ id, title, plain }: OutlinePlace): string {
  return quote(plain || title === id ? id : `${id}: ${title}`);
}

/** Quotes a label, which in a story is often speech with quotation marks of its own. */
export function quoteLabel(label: string): string {
  return quote(label.replaceAll('"', "'"));
}
