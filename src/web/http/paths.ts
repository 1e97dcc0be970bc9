export function playPath(game: string): string {
  return `/play/${encodeURIComponent(game)}`;
}

/** Leaves out the parameters that have no value. */
export function withQuery(
  path: string,
  query: Record<string, string | number | undefined>,
): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value) search.set(name, String(value));
  return search.size > 0 ? `${path}?${search}` : path;
}

export function matchPath(id: string): string {
  return `/matches/${id}`;
}
