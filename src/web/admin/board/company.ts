import { fold } from "../../../engine/fold.js";
import { groupsOf } from "../../../play/admin/groups.js";
import type { Pupil } from "../../../play/admin/pupil.js";
import { withQuery } from "../../paths.js";
import type { Visit } from "../../visit.js";

/** The seekers that a page is about: those of the group in its address, or everyone. */
export interface Company {
  readonly pupils: readonly Pupil[];
  readonly group: string | undefined;
  readonly groups: readonly string[];
  /** An address that keeps to the same group. */
  link(path: string, query?: Record<string, string | number | undefined>): string;
}

export async function companyOf(visit: Visit): Promise<Company> {
  const everyone = await visit.site.office.roster.all();
  const groups = groupsOf(everyone).flatMap(({ name }) => name || []);

  const asked = visit.query("group") || undefined;
  const group = asked && (groups.find((name) => fold(name) === fold(asked)) ?? asked);
  return {
    pupils: group === undefined ? everyone : everyone.filter((pupil) => pupil.group === group),
    group,
    groups,
    link: (path, query) => withQuery(path, { group, ...query }),
  };
}
