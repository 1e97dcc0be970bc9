import type { Shelf } from "../play/catalogue/shelf.js";
import type { Log } from "../play/log.js";
import type { Store } from "../store/store.js";
import type { Cookies } from "./cookies.js";
import type { Seal } from "./seal.js";
import type { View } from "./views.js";

/** Everything that lasts from one request to the next. */
export interface Site {
  readonly games: Shelf;
  readonly store: Store;
  readonly log: Log;
  readonly view: View;
  readonly cookies: Cookies;
  readonly tokens: Seal;
}
