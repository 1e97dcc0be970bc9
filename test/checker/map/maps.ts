import { check } from "../../../src/checker/check.js";
import { drawMap } from "../../../src/checker/map/draw-map.js";
import type { IGame } from "../../../src/index.js";
import { Html } from "../../support/html.js";

export async function checkedMap(game: IGame, seekers?: Map<string, number>): Promise<Html> {
  return new Html(await drawMap(game, { report: await check(game), seekers }));
}

export function wordsIn(part: Html | undefined): string[] {
  return part?.all("text").map(({ text }) => text) ?? [];
}

export function legendOf(map: Html): string[] {
  return wordsIn(map.first("g", { id: "legend" }));
}

/** The marks on the card that has this title. */
export function marksOn(map: Html, title: string): string[] {
  const card = map.all("g").findLast((group) => group.first("rect") && wordsIn(group)[0] === title);
  return card?.all("use").map((use) => use.attribute("href")?.slice(1) ?? "") ?? [];
}
