/** JSON that does not depend on the order in which an object was given its properties. */
export function canonicalJson(progress: unknown): string {
  return JSON.stringify(progress, (_name, value) => {
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? Object.fromEntries(Object.entries(value).sort(byName)) : value;
  });
}

function byName([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
