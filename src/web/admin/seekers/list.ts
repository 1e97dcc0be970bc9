import { randomUUID } from "node:crypto";
import { counted } from "../../../engine/counted.js";
import { fold } from "../../../engine/fold.js";
import { MAX_CARDS } from "../../../play/admin/class-list.js";
import { byName, groupsOf, membersOf } from "../../../play/admin/groups.js";
import type { Pupil } from "../../../play/admin/pupil.js";
import { changeSettings } from "../../../play/admin/settings.js";
import type { Form } from "../../form.js";
import type { Fault } from "../../remark.js";
import type { Visit } from "../../visit.js";
import { showAdmin } from "../page.js";
import { pageLinks, pagingOf, ROWS_ON_A_PAGE } from "../paging.js";
import { groupPath, LIST_PATH, seekerPath } from "./lookup.js";
import { cardsPath, waitingSheets } from "./tray.js";
import { noticeOf } from "./wording.js";

/** The form for pasting names, as it was sent and with what is wrong with it. */
export interface Draft {
  readonly names: string;
  readonly group: string;
  readonly fault?: Fault;
  readonly problems?: readonly string[];
  readonly taken?: readonly Pupil[];
  readonly about?: string;
}

export async function showList(visit: Visit): Promise<void> {
  const { office, games, store } = visit.site;
  const everyone = await office.roster.all();
  const group = visit.query("group");
  const search = visit.query("name") ?? "";
  const wanted = fold(search);
  const members = group === undefined ? everyone : membersOf(everyone, group);
  const found = members.filter(({ key }) => key.includes(wanted)).sort(byName);
  const paste = pasteModel(everyone, { names: "", group: group ?? "" });
  const model = {
    ...pageOf(visit, found),
    paste,
    group,
    search,
    found: counted(found.length, "seeker"),
    everyone: everyone.length,
    members: members.length,
    groups: paste.groups.map((one) => ({ ...one, path: groupPath(one.name) })),
    damaged: office.roster.damaged,
    joining: games.settings.joining,
    waiting: (await waitingSheets(store)).map(([id, { label }]) => ({
      label,
      path: cardsPath(id),
    })),
  };
  showAdmin(visit, {
    view: "seekers/list",
    section: "seekers",
    title: "Seekers",
    notice: noticeOf(visit),
    model,
  });
}

export function pasteModel(everyone: readonly Pupil[], draft: Draft) {
  return { ...draft, groups: groupsOf(everyone), once: randomUUID(), most: MAX_CARDS };
}

export async function switchJoining(visit: Visit, form: Form): Promise<void> {
  const joining = form.required("joining") === "open";
  await changeSettings(visit.site.store, () => ({ joining }));
  visit.redirect(LIST_PATH, { notice: joining ? "opened" : "closed" });
}

function pageOf(visit: Visit, found: readonly Pupil[]) {
  const pathOf = (number: number) => {
    const query = new URLSearchParams({ page: String(number) });
    for (const name of ["group", "name"]) {
      const value = visit.query(name);
      if (value !== undefined) query.set(name, value);
    }
    return `${LIST_PATH}?${query}`;
  };
  const paging = pagingOf(visit, found.length);
  const shown = found.slice(paging.start, paging.start + ROWS_ON_A_PAGE);
  const rows = shown.map((pupil) => ({ ...pupil, path: seekerPath(pupil) }));
  return { rows, ...pageLinks(paging, pathOf) };
}
