import type { Roster } from "../play/admin/roster.js";
import type { Storefront } from "../play/admin/storefront.js";
import type { Checks } from "../play/catalogue/checks.js";
import type { Shelf } from "../play/catalogue/shelf.js";
import type { Log } from "../play/log.js";
import type { Arena } from "../play/matches/arena.js";
import type { Workshop } from "../play/workshop/workshop.js";
import type { Store } from "../store/store.js";
import type { Cookies } from "./cookies.js";
import type { Seal } from "./seal.js";
import type { View } from "./views.js";

/** What only the admin's pages use. */
export interface Office {
  /** The games as they are written, hidden ones too. */
  readonly shelf: Shelf;
  readonly checks: Checks;
  /** Missing where the games were made in code, and there are no files to edit. */
  readonly workshop: Workshop | undefined;
  readonly roster: Roster;
  /** Set where the password comes from outside, and so cannot be changed on a page. */
  readonly hasFixedPassword: boolean;
}

/** Everything that lasts from one request to the next. */
export interface Site {
  /** The games as seekers see them. */
  readonly games: Storefront;
  readonly arena: Arena;
  readonly office: Office;
  /** Says when the server is stopping, so that no held request keeps it up. */
  readonly stopping: AbortSignal | undefined;
  readonly store: Store;
  readonly log: Log;
  readonly view: View;
  readonly cookies: Cookies;
  readonly tokens: Seal;
}
