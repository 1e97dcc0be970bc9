import { ADMIN_ACCOUNT } from "../../accounts/admin-password.js";
import { msg, type Wording } from "../../text/message.js";
import type { PageRequest } from "../http/page-request.js";
import { scopeOf } from "../render/admin-page.js";

/** The owner or a teacher, as a page names them. */
export interface Colleague {
  readonly id: string;
  readonly name: Wording;
}

const OWNER: Colleague = { id: ADMIN_ACCOUNT, name: msg("teachers.owner") };

/** Everyone whom this teacher's things can be shared with or handed to, the owner first. */
export async function listColleagues(page: PageRequest, teacher: string): Promise<Colleague[]> {
  const staying = (await scopeOf(page).teachers()).filter(({ isLeaving }) => !isLeaving);
  return [OWNER, ...staying].flatMap(({ id, name }) => (id === teacher ? [] : { id, name }));
}

/** Makes a function that names a teacher by their id. What belongs to no teacher is the owner's. */
export async function loadTeacherNamer(page: PageRequest): Promise<(id: string) => Wording> {
  const names = await scopeOf(page).teacherNames();
  return (id) => names.get(id) ?? OWNER.name;
}
