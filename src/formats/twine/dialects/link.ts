import type { Body, Piece, Spot } from "../../../games/twine/markup/piece.js";

export interface LinkParts {
  readonly label: string;
  readonly to: string;
}

const OUTSIDE = /^(?:https?:\/\/|mailto:)\S+$/i;

/** Splits `[[label->to]]`, `[[to<-label]]`, `[[label|to]]` or `[[to]]`. */
export function partsOf(link: string): LinkParts {
  const inside = link.slice("[[".length, -"]]".length);
  const around = (at: number, mark: string) =>
    [inside.slice(0, at), inside.slice(at + mark.length)] as const;
  if (inside.includes("<-") && !inside.includes("->")) {
    const [to, label] = around(inside.indexOf("<-"), "<-");
    return { label, to };
  }
  const mark = ["->", "|"].find((one) => inside.includes(one));
  const [label, to] = mark ? around(inside.lastIndexOf(mark), mark) : [inside, inside];
  return { label, to };
}

/** A move to a passage, or an ordinary link to another site. */
export function linkTo(to: string, children: Body, spot: Spot): Piece {
  if (OUTSIDE.test(to)) return { kind: "styled", tag: "span", href: to, children };
  return { kind: "link", to, children, spot };
}
