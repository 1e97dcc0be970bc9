export function playPath(game: string): string {
  return `/play/${encodeURIComponent(game)}`;
}
