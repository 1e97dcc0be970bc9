// What a teacher does to a whole class: print new cards, share it, or delete it.

import { compareByName } from "../../accounts/name.js";
import { MAX_CARDS } from "../../classroom/cards.js";
import { deleteClass, shareClass } from "../../classroom/class-actions.js";
import { describeSeekersIn } from "../../classroom/classes.js";
import { deleteSeekers } from "../../classroom/teacher-actions.js";
import { firstFew, msg, sentences } from "../../text/message.js";
import { listColleagues } from "../accounts/colleagues.js";
import { type Form, notAChoice } from "../http/form.js";
import { noSuchPage, PageError } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { requireConfirmation, scopeOf } from "../render/admin-page.js";
import { renewCards } from "./cards.js";
import { requireClass } from "./class-names.js";
import { classPath, DELETION_WARNING, finishDeleting, loadGroup } from "./seeker-list.js";

const MAX_NAMES_SHOWN = 40;

export const classRoutes: readonly Route[] = [
  post("/admin/group/words", renewClass),
  post("/admin/group/share", share),
  post("/admin/group/delete", removeClass),
];

async function renewClass(page: PageRequest, form: Form): Promise<void> {
  const { members, label, back } = await loadPostedGroup(page, form);
  if (members.length > MAX_CARDS) {
    const message = msg("cards.tooManyText", { max: MAX_CARDS });
    throw new PageError(422, msg("cards.tooMany"), message);
  }
  return renewCards(page, form, members, label, back);
}

/** The class's teacher shares it, and ends that. A colleague can only give up their own share. */
async function share(page: PageRequest, form: Form): Promise<void> {
  const scope = scopeOf(page);
  const schoolClass = await requireClass(page, form.required("class"));
  const ended = form.optional("unshare");
  const colleague = ended ?? form.required("colleague");
  const mayManage = scope.mayManageClass(schoolClass);
  if (!mayManage && ended !== scope.teacher) throw noSuchPage();
  const colleagues = await listColleagues(page, schoolClass.teacher);
  if (ended === undefined && !colleagues.some(({ id }) => id === colleague))
    throw notAChoice("colleague");

  await shareClass(page.site.store, schoolClass, colleague, ended === undefined);
  const notice = ended === undefined ? "shared" : "unshared";
  page.redirect("/admin/seekers", { group: mayManage && schoolClass.id, notice });
}

async function removeClass(page: PageRequest, form: Form): Promise<void> {
  const [scope, id] = [scopeOf(page), form.optional("class")];
  if (id && (await scope.isDeleted(id))) return finishDeleting(page);
  const { schoolClass, members, label, back } = await loadPostedGroup(page, form);
  if (schoolClass && !scope.mayManageClass(schoolClass)) throw noSuchPage();

  const names = firstFew(
    members.map(({ name }) => name),
    MAX_NAMES_SHOWN,
  );
  const warning =
    members.length > 0
      ? {
          title: msg("seekers.delete", { who: label }),
          text: sentences(msg("seekers.deleteNames", { names }), DELETION_WARNING),
          button: msg("seekers.deleteAll"),
        }
      : {
          title: msg("seekers.delete", { who: schoolClass?.name ?? label }),
          text: msg("class.deleteEmpty"),
          button: msg("group.delete"),
        };
  if (!requireConfirmation(page, form, { ...warning, back })) return;
  if (schoolClass) await deleteClass(page.site.store, scope, schoolClass);
  else await deleteSeekers(page.site.store, members);
  return finishDeleting(page);
}

/** Our forms give the id of the class. Those of release 0.1 give only its name. */
async function loadPostedGroup(page: PageRequest, form: Form) {
  const ref = form.optional("class") ?? form.required("group");
  const { schoolClass, members } = await loadGroup(page, ref);
  const label = describeSeekersIn(members.length, schoolClass?.name ?? "");
  return { schoolClass, members: members.toSorted(compareByName), label, back: classPath(ref) };
}
