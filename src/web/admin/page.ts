import type { IGame } from "../../engine/game.js";
import type { Form } from "../form.js";
import { noSuchGame } from "../page-error.js";
import type { Fault } from "../remark.js";
import type { Visit } from "../visit.js";

export interface AdminPage {
  /** A template in `views/admin/`. It gives what goes under the heading. */
  readonly view: string;
  readonly title: string;
  readonly model?: { readonly fault?: Fault | undefined; readonly [name: string]: unknown };
  readonly status?: number;
  /** The tab that the page belongs to. */
  readonly section?: "board" | "seekers" | "games";
  /** What has just been done. */
  readonly notice?: string | undefined;
  /** Reloads the page after this many seconds. Only ever at the admin's own request. */
  readonly refresh?: number | undefined;
}

export function showAdmin(
  visit: Visit,
  { view, title, model = {}, status, refresh, ...frame }: AdminPage,
): void {
  visit.show({
    view: "admin/frame",
    title: [model.fault?.message ?? frame.notice, title, "Admin"],
    theme: "admin",
    status,
    refresh,
    model: { ...frame, title, view: `admin/${view}`, model },
  });
}

export interface Warning {
  readonly title: string;
  /** What will be lost. */
  readonly text: string;
  readonly button: string;
  /** Where to go instead. */
  readonly back: string;
}

/** Says whether the form has been confirmed. If not, it has shown a page that asks. */
export function confirmed(visit: Visit, form: Form, { title, ...warning }: Warning): boolean {
  if (form.optional("confirm") === "yes") return true;
  const fields = form.entries().filter(([name]) => name !== "token" && name !== "confirm");
  const model = { ...warning, fields, action: visit.request.originalUrl };
  showAdmin(visit, { view: "confirm", title, model });
  return false;
}

/** The game that the address names, hidden or not. */
export function gameIn({ site, request }: Visit): IGame {
  const game = site.games.findEvenHidden(String(request.params.game));
  if (game) return game;
  throw noSuchGame();
}

/** `URL` needs an origin to read a path, and this one is never used. */
const ANY_ORIGIN = "http://localhost";

/** Leads to the admin page that the form names as `back`, or else to `fallback`, with a notice. */
export function goBack(visit: Visit, form: Form, fallback: string, notice: string): void {
  const back = form.optional("back") ?? "";
  const isAdmin = (path: string) => /^\/admin(?:[/?#]|$)/.test(path);
  const staysInside = isAdmin(back) && isAdmin(new URL(back, ANY_ORIGIN).pathname);
  const url = new URL(staysInside ? back : fallback, ANY_ORIGIN);
  url.searchParams.set("notice", notice);
  visit.redirect(url.pathname + url.search + url.hash);
}

/** An address under `/admin`, from parts that may hold any text. */
export function adminPath(...parts: string[]): string {
  return ["/admin", ...parts.map(encodeURIComponent)].join("/");
}
