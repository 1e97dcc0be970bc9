import ejs from "ejs";
import { drawMap } from "../../checker/map/draw-map.js";
import { MapTooLargeError } from "../../checker/map/model.js";
import type { IGame } from "../../engine/state.js";
import type { PageRequest } from "../http/page-request.js";
import { SVG_CONTENT_SECURITY_POLICY } from "../play/pictures.js";

/** A map is shown as a picture, so the reason that there is none must be a picture too. */
export async function sendMap(
  { site, response }: PageRequest,
  offered: IGame,
  seekers = new Map<string, number>(),
): Promise<void> {
  const { registry: shelf, checks } = site.admin;
  // Only a game as it is written is checked, and switching a quest off makes another.
  const game = shelf.find(offered.id) ?? offered;
  const report = await checks.promptly(game);
  const svg = await drawMap(game, { report, seekers }).catch((error) => {
    if (error instanceof MapTooLargeError) return sign(error.message);
    throw error;
  });
  response
    .type("svg")
    .set({ "Content-Security-Policy": SVG_CONTENT_SECURITY_POLICY, "Cache-Control": "no-store" })
    .send(svg);
}

function sign(words: string): string {
  const width = 8 * words.length + 32;
  const text = `<text x="16" y="30" font-family="sans-serif" font-size="15">${ejs.escapeXML(words)}</text>`;
  const board = `<rect width="100%" height="100%" fill="white"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="48">${board}${text}</svg>`;
}
