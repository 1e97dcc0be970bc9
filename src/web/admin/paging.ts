import type { Visit } from "../visit.js";

export const ROWS_ON_A_PAGE = 50;

export interface Paging {
  readonly page: number;
  readonly pages: number;
  /** How many rows come before this page. */
  readonly start: number;
}

/** The page of a list that the address asks for, or the nearest that there is. */
export function pagingOf(visit: Visit, rows: number): Paging {
  const pages = Math.max(1, Math.ceil(rows / ROWS_ON_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(visit.query("page"))) || 1));
  return { page, pages, start: (page - 1) * ROWS_ON_A_PAGE };
}

export function pageLinks({ page, pages }: Paging, linkTo: (page: number) => string) {
  return {
    page,
    pages,
    previous: page > 1 && linkTo(page - 1),
    next: page < pages && linkTo(page + 1),
  };
}
