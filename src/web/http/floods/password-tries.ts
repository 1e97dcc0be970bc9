import { type Attempt, tryPassword } from "../../../accounts/admin-password.js";
import type { PageRequest } from "../page-request.js";
import { perSite } from "./per-site.js";
import { Rate } from "./rate.js";

/** Far slower than the password's own wait, so that one browser cannot keep the teacher out. */
export const PASSWORD_RATE = { tries: 20, seconds: 600 };

const triesOf = perSite(() => new Rate(PASSWORD_RATE));

/** It needs no queue: the password's own wait allows only a few hashes a minute. */
export async function tryPasswordFrom(
  { site, browser = "" }: PageRequest,
  typed: string,
): Promise<Attempt> {
  const tries = triesOf(site);
  const seconds = tries.spend(browser);
  if (seconds > 0) return { status: "slowed", seconds };
  const attempt = await tryPassword(site.store, typed);
  if (attempt.status === "right") tries.forget(browser);
  return attempt;
}
