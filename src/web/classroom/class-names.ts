// How the admin's addresses, forms and pages name a class.

import { ADMIN_ACCOUNT } from "../../accounts/admin-password.js";
import { type ClassRef, makeClassId, NO_CLASS } from "../../accounts/class-id.js";
import { parseSeekerName } from "../../accounts/name.js";
import { createClass, newClass, type SchoolClass } from "../../classroom/classes.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { msg, type Wording } from "../../text/message.js";
import { foldName } from "../../text/names.js";
import { loadTeacherNamer } from "../accounts/colleagues.js";
import type { FieldError, Form } from "../http/form.js";
import { noSuchPage } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { scopeOf } from "../render/admin-page.js";

export interface ClassView extends SchoolClass {
  /** What stands for it as `group`: its name where that is enough, or else its id. */
  readonly ref: string;
  /** Its name, and whose it is where that could be in doubt. */
  readonly label: Wording;
}

/** `listed` must hold every class that the page shows. */
export async function viewClasses(page: PageRequest, listed: readonly SchoolClass[]) {
  const nameOf = await loadTeacherNamer(page);
  const keys = listed.map(({ name }) => foldName(name));
  return listed.map((one): ClassView => {
    const { id, name, teacher } = one;
    if (teacher !== scopeOf(page).teacher)
      return { ...one, ref: id, label: msg("class.ofTeacher", { name, teacher: nameOf(teacher) }) };
    const key = foldName(name);
    return keys.indexOf(key) === keys.lastIndexOf(key)
      ? { ...one, ref: name, label: name }
      : { ...one, ref: id, label: msg("class.yours", { name }) };
  });
}

/** The class that `group` stands for, in an address or a form. */
export async function requireClass(page: PageRequest, ref: string): Promise<SchoolClass> {
  const scope = scopeOf(page);
  const found = (await scope.findClass(ref)) ?? (await scope.findClassNamed(ref));
  if (found) return found;
  // Only the owner gets further. Of two teachers' classes with that name, neither is the likelier.
  const [only, another] = await scope.classesNamed(ref);
  if (!scope.isOwner || another) throw noSuchPage();
  if (only) return only;
  // In release 0.1, any name was a group, if only an empty one.
  return newClass({ id: makeClassId(ADMIN_ACCOUNT, ref), name: ref });
}

/** What is in the fields that choose a class: a typed name, or the id of a colleague's class. */
export interface ClassFields {
  readonly group: string;
  readonly colleagueClass: string;
}

export function readClassFields(form: Form): ClassFields {
  return { group: form.optional("group") ?? "", colleagueClass: form.optional("class") ?? "" };
}

/** The fields as they would be filled in to choose this class. */
export function classFieldsFor(page: PageRequest, chosen: SchoolClass | undefined): ClassFields {
  return chosen && chosen.teacher !== scopeOf(page).teacher
    ? { group: "", colleagueClass: chosen.id }
    : { group: chosen?.name ?? "", colleagueClass: "" };
}

/** The model of the template `classroom/class-fields`. */
export async function viewClassFields(page: PageRequest, fields: ClassFields) {
  const scope = scopeOf(page);
  const classes = await viewClasses(page, await scope.classes());
  return {
    ...fields,
    ownClasses: classes.filter(({ teacher }) => teacher === scope.teacher),
    colleagueClasses: classes.filter(({ teacher }) => teacher !== scope.teacher),
    allowsNoClass: scope.isOwner,
  };
}

/** The class that the fields choose. With no `id`, it has yet to be made. */
export async function parseClassFields(
  page: PageRequest,
  { group, colleagueClass }: ClassFields,
): Promise<{ id?: string; name: string } | FieldError> {
  const scope = scopeOf(page);
  const typed = foldName(group);
  if (colleagueClass) {
    const chosen = await scope.findClass(colleagueClass);
    if (!chosen) throw noSuchPage();
    const isClear = typed === "" || typed === foldName(chosen.name);
    return isClear ? chosen : { field: "group", message: msg("class.twoChosen") };
  }
  if (typed === "")
    return scope.isOwner ? NO_CLASS : { field: "group", message: msg("class.needed") };
  const name = parseSeekerName(group);
  if (isRefusal(name)) return { field: "group", message: refusalWording(name) };
  return (await scope.findClassNamed(name.name)) ?? name;
}

/** Makes the class that `parseClassFields` gave, if it is new. */
export async function ensureClass(
  page: PageRequest,
  { id, name }: { id?: string; name: string },
): Promise<ClassRef> {
  return id === undefined
    ? createClass(page.site.store, scopeOf(page).teacher, name)
    : { id, name };
}
