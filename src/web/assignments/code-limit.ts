import { setTimeout } from "node:timers/promises";
import { type Assignment, findAssignment } from "../../classroom/assignments/assignment.js";
import { msg } from "../../text/message.js";
import { tooManyRequests } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { FairQueue, networkOf, RateLimiter } from "../http/rate-limits.js";
import { perSite } from "../site.js";

/* Slows the guessing of codes. Only wrong ones are counted, so a class that knows its code never waits. */

export const WRONG_CODES_PER_BROWSER = { tries: 10, seconds: 60 };

/** A script can drop its cookie. A school shares one address, so past this it is slowed and not shut out. */
export const WRONG_CODES_PER_NETWORK = { tries: 60, seconds: 600 };

const SLOWED_LOOKUP_MS = 100;
const BUSY_SECONDS = 10;

const limitsOf = perSite(() => ({
  browsers: new RateLimiter(WRONG_CODES_PER_BROWSER),
  networks: new RateLimiter(WRONG_CODES_PER_NETWORK),
  slowLane: new FairQueue({ atOnce: 1, room: 200 }),
}));

/** Looks a code up for someone who may be guessing. A right code waits too, or its speed would give it away. */
export async function findAssignmentWithLimit(
  page: PageRequest,
  code: string,
): Promise<Assignment | undefined> {
  const { site, request, response, browser } = page;
  const { browsers, networks, slowLane } = limitsOf(site);
  const network = networkOf(request.ip);
  const tooMany = (seconds: number) => tooManyRequests(response, msg("door.tooManyCodes"), seconds);

  const wait = browser ? browsers.waitOf(browser) : 0;
  if (wait > 0) throw tooMany(wait);
  const isSlowed = networks.waitOf(network) > 0;
  if (isSlowed) {
    const leave = await slowLane.enter(`${network} ${browser !== undefined}`);
    if (!leave) throw tooMany(BUSY_SECONDS);
    await setTimeout(SLOWED_LOOKUP_MS).finally(leave);
  }

  const assignment = await findAssignment(site.store, code);
  if (assignment) return assignment;
  if (browser) browsers.consume(browser);
  networks.consume(network);
  if (isSlowed && !browser) throw tooMany(BUSY_SECONDS);
  return undefined;
}
