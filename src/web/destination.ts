import { MATCH_ID } from "../play/matches/match.js";
import { matchPath, playPath } from "./paths.js";
import type { Site } from "./site.js";

export interface Destination {
  /** A game's id, or `matches/` and a match's. It is never an address, so it cannot lead off the site. */
  readonly next: string;
  readonly path: string;
  readonly isMatch: boolean;
}

/** Where a visitor was going when they were asked to sign in, if that is a place of ours. */
export function destinationOf({ games }: Site, next = ""): Destination | undefined {
  const match = next.replace(/^matches\//, "");
  if (match !== next && MATCH_ID.test(match))
    return { next, path: matchPath(match), isMatch: true };
  const isGame = games.find(next) ?? games.matchGames.find(({ id }) => id === next);
  return isGame && { next, path: playPath(next), isMatch: false };
}
