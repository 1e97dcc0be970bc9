import type { Site } from "../../site.js";

/** Keeps one of something for each site, since a process may serve several. */
export function perSite<T>(make: (site: Site) => T): (site: Site) => T {
  const made = new WeakMap<Site, T>();
  return (site) => {
    const kept = made.get(site) ?? make(site);
    made.set(site, kept);
    return kept;
  };
}
