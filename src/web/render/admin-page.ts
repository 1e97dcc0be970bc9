import type { Scope } from "../../classroom/scope.js";
import type { IGame } from "../../engine/state.js";
import { type Message, msg, type Wording } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { isAdminPath, parseSitePath } from "../http/paths.js";

interface AdminPage {
  /** The template that gives what goes under the heading. */
  readonly view: string;
  readonly title: Wording;
  readonly model?: { readonly fault?: FieldError | undefined; readonly [name: string]: unknown };
  /** By default 200, or 422 if the model has a `fault`. */
  readonly status?: number;
  /** The tab that the page belongs to. */
  readonly section?: "board" | "assignments" | "seekers" | "games" | "teachers" | "platforms";
  /** What has just been done. */
  readonly notice?: Wording | undefined;
  /** The sentence for each code that `?notice=` may carry. No link can put its own words here. */
  readonly notices?: Readonly<Record<string, Wording>>;
  /** Reloads the page after this many seconds. Only ever at the admin's own request. */
  readonly refresh?: number | undefined;
}

export function showAdminPage(page: PageRequest, options: AdminPage): void {
  const { view, title, model = {}, section, refresh, notices = {} } = options;
  const notice = options.notice ?? new Map(Object.entries(notices)).get(page.query("notice") ?? "");
  page.show({
    view: "admin-layout",
    title: [model.fault?.message ?? notice, title, msg("admin.title")],
    theme: "admin",
    status: options.status ?? (model.fault ? 422 : 200),
    refresh,
    model: { section, notice, title, view, model, isOwner: scopeOf(page).isOwner },
  });
}

interface Confirmation {
  readonly title: Wording;
  /** What will be lost. */
  readonly text: Message;
  readonly button: Message;
  /** Where to go instead. */
  readonly back: string;
}

/** Returns true if the form has been confirmed. If not, it shows a page that asks. */
export function requireConfirmation(
  page: PageRequest,
  form: Form,
  { title, ...warning }: Confirmation,
): boolean {
  if (form.optional("confirm") === "yes") return true;
  const fields = form.entries().filter(([name]) => name !== "token" && name !== "confirm");
  const model = { ...warning, fields, action: page.path };
  showAdminPage(page, { view: "parts/confirm", title, model });
  return false;
}

/** What the signed-in teacher may see and change. The guard in front of the admin's routes sets it. */
export function scopeOf({ response }: Pick<PageRequest, "response">): Scope {
  return response.locals.statemazeScope;
}

/** A game in the teacher's scope, as seekers would play it: with some quests switched off. */
export function findGame(page: PageRequest, id: string): IGame | undefined {
  return scopeOf(page).findGame(id) && page.site.games.findEvenHidden(id);
}

/** The game that the address names. */
export function requireGame(page: PageRequest): IGame {
  const game = findGame(page, page.param("game"));
  if (game) return game;
  throw noSuchGame();
}

/** Leads to the admin page that the form names as `back`, or else to `fallback`, with a notice. */
export function redirectBack(page: PageRequest, form: Form, fallback: string, notice: string) {
  const url = parseSitePath(form.optional("back") ?? "");
  if (!url || !isAdminPath(url.pathname)) return page.redirect(fallback, { notice });
  url.searchParams.set("notice", notice);
  page.redirect(url.pathname + url.search + url.hash);
}

export const ROWS_PER_PAGE = 50;

export interface Paging {
  readonly page: number;
  readonly pages: number;
  /** How many rows come before this page. */
  readonly start: number;
}

/** The page of a list that the address asks for, or the nearest that there is. */
export function pagingOf(page: PageRequest, rows: number): Paging {
  const pages = Math.max(1, Math.ceil(rows / ROWS_PER_PAGE));
  const number = Math.min(pages, Math.max(1, Math.trunc(Number(page.query("page"))) || 1));
  return { page: number, pages, start: (number - 1) * ROWS_PER_PAGE };
}

export function pageLinks({ page, pages }: Paging, linkTo: (page: number) => string) {
  const previous = page > 1 && linkTo(page - 1);
  return { page, pages, previous, next: page < pages && linkTo(page + 1) };
}
