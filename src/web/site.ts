import type { DerivedKey } from "../accounts/secrets.js";
import type { Teacher } from "../accounts/teachers.js";
import type { BackgroundChecks } from "../catalogue/background-checks.js";
import type { VisibleGames } from "../catalogue/site-settings.js";
import type { Scope } from "../classroom/scope.js";
import type { KnownPlatforms } from "../lti/platforms.js";
import type { MatchContext } from "../matches/match-context.js";
import type { Log } from "../runtime/log.js";
import type { Store } from "../store/store.js";
import type { SiteCookies } from "./http/cookies.js";
import type { SiteLanguages } from "./http/languages.js";
import type { Views } from "./render/views.js";

/** What only the admin's pages use. */
interface AdminServices {
  readonly checks: BackgroundChecks;
  /** Set where the password comes from outside, and so cannot be changed on a page. */
  readonly hasFixedPassword: boolean;
}

/** Everything that lasts from one request to the next. */
export interface Site {
  /** The games as seekers see them. */
  readonly games: VisibleGames;
  readonly matches: MatchContext;
  readonly admin: AdminServices;
  /** The only way to the lists of classes and seekers, and to games' files. By default, the owner's scope. */
  scopeFor(teacher?: Teacher): Scope;
  /** Says when the server is stopping, so that no held request keeps it up. */
  readonly stopping: AbortSignal;
  readonly platforms: KnownPlatforms;
  readonly store: Store;
  readonly log: Log;
  readonly views: Views;
  readonly languages: SiteLanguages;
  /** The address for cards and invitations, if it is not the one that a request came to. */
  readonly publicUrl: URL | undefined;
  readonly cookies: SiteCookies;
  readonly tokens: DerivedKey;
}

/** Keeps one of something for each site, since a process may serve several. */
export function perSite<T>(make: (site: Site) => T): (site: Site) => T {
  const made = new WeakMap<Site, T>();
  return (site) => {
    const kept = made.get(site) ?? make(site);
    made.set(site, kept);
    return kept;
  };
}
