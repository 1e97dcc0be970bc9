import type { Seeker } from "../../../accounts/seeker.js";
import type { PageRequest } from "../page-request.js";
import { perSite } from "./per-site.js";
import { Rate } from "./rate.js";
import { tooMany } from "./too-many.js";

export const MATCH_RATE = { tries: 30, seconds: 60 };

const matchesOf = perSite(() => new Rate(MATCH_RATE));

/** Resigning makes room for another match, and each may set the computer thinking for a second. */
export function countNewMatch({ site, response }: PageRequest, seeker: Seeker): void {
  const seconds = matchesOf(site).spend(seeker.id);
  if (seconds > 0) throw tooMany(response, "Too many new matches", seconds);
}
