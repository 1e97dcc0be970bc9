import type { RequestHandler, Response } from "express";

/* A path here is the site's own, such as "/quests". `PageRequest.url` puts the base path before it. */

/** The parameters of an address. Those with no value, or a false one, are left out. */
export type Query = Readonly<Record<string, string | number | false | undefined>>;

export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search}` : path;
}

export function playPath(game: string): string {
  return `/play/${encodeURIComponent(game)}`;
}

/** An assignment's door, or one of the pupils' pages behind it. */
export function doorPath(code: string, page?: "play" | "asked"): string {
  return page ? `/go/${code}/${page}` : `/go/${code}`;
}

export function matchPath(id: string): string {
  return `/matches/${id}`;
}

/** An address under `/admin`, from parts that may hold any text. */
export function adminPath(...parts: string[]): string {
  return ["/admin", ...parts.map(encodeURIComponent)].join("/");
}

/** `URL` needs an origin to read a path, and this one is never used. */
const ANY_ORIGIN = "http://site.invalid";

/** Reads a path that a form gave. Undefined if it could lead off the site. */
export function parseSitePath(path: string): URL | undefined {
  const url = path.startsWith("/") ? URL.parse(path, ANY_ORIGIN) : null;
  return url?.origin === ANY_ORIGIN && !url.pathname.startsWith("//") ? url : undefined;
}

export function isAdminPath(path: string): boolean {
  return /^\/admin(?:\/|$)/.test(path);
}

/** Whether the path is of a game, a match or an assignment, whose forms are sent to the page that shows them. */
export function isGamePath(path: string): boolean {
  return /^\/(?:play|matches|go)\//.test(path);
}

/** Notes the site's base path: where the app is mounted, and then its own `basePath`. */
export function noteBasePath(basePath: string): RequestHandler {
  return (request, response, next) => {
    // Express changes `baseUrl` in each router, so only here is it the app's own.
    response.locals.statemazeBasePath = request.baseUrl + basePath;
    next();
  };
}

/** Empty at the root of a host, and otherwise like "/games". */
export function basePathOf(response: Response): string {
  return response.locals.statemazeBasePath ?? "";
}
