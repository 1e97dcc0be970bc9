import { type Seeker, seekers } from "../../accounts/seeker.js";
import type { SeekerSummary } from "../../classroom/pupil.js";
import { PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { adminPath } from "../render/admin-page.js";

export const LIST_PATH = adminPath("seekers");

/** The seeker whose id is in the address, if they are still there. */
export async function findPupil({
  site,
  request,
}: PageRequest): Promise<SeekerSummary | undefined> {
  return (await site.admin.roster.all()).find(({ id }) => id === request.params.id);
}

export async function seekerIn(
  visit: PageRequest,
): Promise<{ pupil: SeekerSummary; seeker: Seeker }> {
  const pupil = await findPupil(visit);
  const seeker = pupil && (await seekers.read(visit.site.store, pupil.key));
  if (pupil && seeker?.id === pupil.id) return { pupil, seeker };
  throw new PageError(404, "There is no such seeker", "They may have been deleted.");
}

export function seekerPath({ id }: Pick<SeekerSummary, "id">): string {
  return adminPath("seekers", id);
}

export function groupPath(group: string): string {
  return `${LIST_PATH}?${new URLSearchParams({ group })}`;
}
