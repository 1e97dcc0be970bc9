import { groupsOf } from "../../classroom/groups.js";
import type { SeekerSummary } from "../../classroom/pupil.js";
import { foldName } from "../../text/names.js";
import type { PageRequest } from "../http/page-request.js";
import { withQuery } from "../http/paths.js";

/** The seekers that a page is about: those of the group in its address, or everyone. */
export interface Company {
  readonly pupils: readonly SeekerSummary[];
  readonly group: string | undefined;
  readonly groups: readonly string[];
  /** An address that keeps to the same group. */
  link(path: string, query?: Record<string, string | number | undefined>): string;
}

export async function companyOf(visit: PageRequest): Promise<Company> {
  const everyone = await visit.site.admin.roster.all();
  const groups = groupsOf(everyone).flatMap(({ name }) => name || []);

  const asked = visit.query("group") || undefined;
  const group = asked && (groups.find((name) => foldName(name) === foldName(asked)) ?? asked);
  return {
    pupils: group === undefined ? everyone : everyone.filter((pupil) => pupil.group === group),
    group,
    groups,
    link: (path, query) => withQuery(path, { group, ...query }),
  };
}
