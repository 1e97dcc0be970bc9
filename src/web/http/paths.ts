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

export function matchPath(id: string): string {
  return `/matches/${id}`;
}

/** An address under `/admin`, from parts that may hold any text. */
export function adminPath(...parts: string[]): string {
  return ["/admin", ...parts.map(encodeURIComponent)].join("/");
}
