import { check } from "../../../src/checker/check.js";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import type { IGame } from "../../../src/index.js";
import { Html } from "../../support/html.js";

export async function checkAndDraw(game: IGame, seekers?: Map<string, number>): Promise<Html> {
  return new Html(await drawMap(game, { report: await check(game), seekers }));
}

export function textsIn(part: Html | undefined): string[] {
  return part?.all("text").map(({ text }) => text) ?? [];
}

export function legendOf(map: Html): string[] {
  return textsIn(map.first("g", { id: "legend" }));
}

/** The marks on the card that has this title. */
export function marksOn(map: Html, title: string): string[] {
  const card = map.all("g").findLast((group) => group.first("rect") && textsIn(group)[0] === title);
  return card?.all("use").map((use) => use.attribute("href")?.slice(1) ?? "") ?? [];
}

/** Names that need escaping, in XML or in DOT, or that are not Latin. */
export const PRINTABLE = [
  '"a" -> b; }',
  "\\N \\G \\",
  "<script>x</script>",
  "&amp; ]]>",
  "鍵 مفتاح 🗝️",
];

/** A game whose title, State and move all have this name. */
export function gameNamed(name: string): IGame<number> {
  const moves = [{ id: "go", label: name }];
  const scene = () => ({ title: name, body: [], moves });
  const start = () => ({ progress: 0 });
  const stateOf = () => ({ id: name, moves: () => moves, scene, handle: start });
  return { id: "named", title: name, start, restore: start, stateOf };
}
