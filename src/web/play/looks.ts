import { hash } from "node:crypto";
import { SeededDice } from "../../engine/dice.js";
import { picture } from "../../engine/node.js";
import { type IGame, THEMES } from "../../engine/state.js";
import type { PageOptions } from "../http/page-request.js";

/** The layout and the colours of a game's pages. A book in a theme is still laid out as a book. */
export function looksOf({ theme, guide }: IGame): Pick<PageOptions, "theme" | "palette"> {
  const palette = THEMES.find((known) => known === theme);
  if (!palette) return { theme };
  return { theme: guide?.map ? "maze" : "book", palette };
}

/** The skies that suit each sheet of `public/covers/`: a range of hues, and a lightness. */
const SKIES = {
  cavern: { from: 250, range: 150, lightness: 30 },
  museum: { from: 150, range: 250, lightness: 62 },
  space: { from: 190, range: 150, lightness: 24 },
  garden: { from: 160, range: 250, lightness: 74 },
  castle: { from: 180, range: 220, lightness: 56 },
  book: { from: 0, range: 360, lightness: 32 },
  story: { from: 0, range: 360, lightness: 32 },
  plain: { from: 0, range: 360, lightness: 28 },
};

/** A game's own cover, or else how to compose one. The same id always gives the same cover. */
export function coverOf({ id, theme, cover }: Pick<IGame, "id" | "theme" | "cover">) {
  if (cover) return { picture: picture(cover, "") };
  const sheet = theme && Object.hasOwn(SKIES, theme) ? theme : "plain";
  const { from, range, lightness } = SKIES[sheet];
  const dice = new SeededDice(hash("sha256", id, "buffer").readUInt32BE());
  return {
    sheet,
    sky: `hsl(${(from + dice.pick(range)) % 360},55%,${lightness}%)`,
    backdropX: -dice.pick(360),
    emblem: 1 + dice.pick(3),
    emblemX: 50 + dice.pick(140),
  };
}
