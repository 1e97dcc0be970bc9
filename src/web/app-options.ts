import { assertGame } from "../engine/contract.js";
import type { OneOrList, OptionTypes } from "../engine/option-types.js";
import {
  BOOLEAN_OPTION,
  checkOptions,
  checkValue,
  isObject,
  isString,
  oneOrListType,
  optionType,
  STRING_OPTION,
} from "../engine/option-types.js";
import type { IGame } from "../engine/state.js";
import type { Quest } from "../quests/quest.js";
import type { Log } from "../runtime/log.js";
import type { Store } from "../store/store.js";

export interface AppOptions {
  readonly games: readonly IGame[];
  /** The quests that span games. A game's own come with it, through `withQuests`. */
  readonly quests?: readonly Quest[];
  readonly store: Store;
  /** Opens the admin's pages. By default, `STATEMAZE_ADMIN_PASSWORD`. */
  readonly adminPassword?: string | undefined;
  /** A pino logger, or anything like one. By default, JSON lines on standard error. */
  readonly log?: Log;
  /** The language for a browser that asks for none of the site's, such as "fr". By default, "en". */
  readonly language?: string | undefined;
  /** The address on cards and invitations. By default, the one that each request came to. */
  readonly publicUrl?: string | undefined;
  /** A folder of your own templates. The figure "dial" is drawn by its `figures/dial.ejs`. */
  readonly views?: OneOrList<string | URL> | undefined;
  /** A CSS file, which every page gets after our own styles. */
  readonly stylesheet?: OneOrList<string | URL> | undefined;
  /** Whether to serve the games for two as well. By default, not. */
  readonly matches?: boolean | undefined;
}

const PATHS = oneOrListType(
  "a path or a file's URL",
  (path) => isString(path) || path instanceof URL,
);

const APP_OPTIONS: OptionTypes<AppOptions> = {
  games: optionType("a list, as in games: [maze]", Array.isArray),
  quests: optionType("a list of Quests", Array.isArray),
  store: optionType('a Store, such as new LowdbStore("./data")', isObject),
  adminPassword: STRING_OPTION,
  log: optionType("a pino logger, or anything like one", (log) => "error" in Object(log)),
  language: STRING_OPTION,
  publicUrl: STRING_OPTION,
  views: PATHS,
  stylesheet: PATHS,
  matches: BOOLEAN_OPTION,
};

/** Programs spread other objects into these options, so only a near miss of a key is an error. */
export function checkAppOptions(options: AppOptions): void {
  checkOptions("createApp", options, APP_OPTIONS, "near misses");
  for (const key of ["games", "store"] as const)
    checkValue("createApp", key, options[key], APP_OPTIONS[key]);
  for (const game of options.games) assertGame(game);
}
