import type { Pupil } from "../../../play/admin/pupil.js";
import { type Seeker, seekers } from "../../../play/seekers/record.js";
import { PageError } from "../../page-error.js";
import type { Visit } from "../../visit.js";
import { adminPath } from "../page.js";

export const LIST_PATH = adminPath("seekers");

/** The seeker whose id is in the address, if they are still there. */
export async function findPupil({ site, request }: Visit): Promise<Pupil | undefined> {
  return (await site.office.roster.all()).find(({ id }) => id === request.params.id);
}

export async function seekerIn(visit: Visit): Promise<{ pupil: Pupil; seeker: Seeker }> {
  const pupil = await findPupil(visit);
  const seeker = pupil && (await seekers.read(visit.site.store, pupil.key));
  if (pupil && seeker?.id === pupil.id) return { pupil, seeker };
  throw new PageError(404, "There is no such seeker", "They may have been deleted.");
}

export function seekerPath({ id }: Pick<Pupil, "id">): string {
  return adminPath("seekers", id);
}

export function groupPath(group: string): string {
  return `${LIST_PATH}?${new URLSearchParams({ group })}`;
}
