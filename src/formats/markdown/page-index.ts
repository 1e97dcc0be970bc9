import { quote } from "../../text/format.js";
import type { Draft } from "./draft.js";
import { Names } from "./names.js";

interface Heading {
  readonly id: string;
  readonly line: number;
}

/** Gives a way to find a page's id by its name, or else by the anchor that GitHub gives it. */
export function indexPages(pages: readonly Heading[], title: string, draft: Draft) {
  const names = namesOf(pages, draft);
  const anchors = anchorsOf(pages, title);
  const find = (name: string) => (names.get(name) ?? anchors.get(name))?.id;
  // Authors copy the heading, hashes and all.
  return (name: string) => find(name) ?? find(name.replace(/^#+/, ""));
}

function namesOf(pages: readonly Heading[], draft: Draft): Names<Heading> {
  const names = new Names<Heading>();
  for (const page of pages) {
    const { id, line } = page;
    const owner = names.claim(id, page);
    if (id === "") {
      draft.error(line, "This heading has no name. Write one after it.");
    } else if (owner !== page) {
      const fault = `The page on line ${owner.line} is called ${quote(owner.id)} too.`;
      draft.error(line, `${fault} Rename one.`);
    }
    draft.places.claim(id, id);
  }
  return names;
}

function anchorsOf(pages: readonly Heading[], title: string): Names<Heading> {
  const anchors = new Names<Heading>();
  const uses = new Map([[anchorOf(title), 1]]);
  for (const page of pages) {
    const anchor = anchorOf(page.id);
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    anchors.claim(earlier > 0 ? `${anchor}-${earlier}` : anchor, page);
  }
  // Nobody types the hyphen that GitHub keeps for the space in "🔔 Bell" or "Qui vive ?".
  for (const page of pages) anchors.claim(anchorOf(page.id).replaceAll("-", " "), page);
  return anchors;
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}
