import { randomUUID } from "node:crypto";
import { updateSiteSettings } from "../../catalogue/site-settings.js";
import { MAX_CARDS } from "../../classroom/class-list.js";
import { byName, groupsOf, membersOf } from "../../classroom/groups.js";
import type { SeekerSummary } from "../../classroom/pupil.js";
import { formatCount } from "../../text/format.js";
import { foldName } from "../../text/names.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { pageLinks, pagingOf, ROWS_PER_PAGE, showAdminPage } from "../render/admin-page.js";
import { groupPath, LIST_PATH, seekerPath } from "./lookup.js";
import { cardsPath, waitingSheets } from "./tray.js";
import { noticeOf } from "./wording.js";

/** The form for pasting names, as it was sent and with what is wrong with it. */
export interface Draft {
  readonly names: string;
  readonly group: string;
  readonly fault?: FieldError;
  readonly problems?: readonly string[];
  readonly taken?: readonly SeekerSummary[];
  readonly about?: string;
}

export async function showList(visit: PageRequest): Promise<void> {
  const { admin: office, games, store } = visit.site;
  const everyone = await office.roster.all();
  const group = visit.query("group");
  const search = visit.query("name") ?? "";
  const wanted = foldName(search);
  const members = group === undefined ? everyone : membersOf(everyone, group);
  const found = members.filter(({ key }) => key.includes(wanted)).sort(byName);
  const paste = pasteModel(everyone, { names: "", group: group ?? "" });
  const model = {
    ...pageOf(visit, found),
    paste,
    group,
    search,
    found: formatCount(found.length, "seeker"),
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
  showAdminPage(visit, {
    view: "classroom/seekers/list",
    section: "seekers",
    title: "Seekers",
    notice: noticeOf(visit),
    model,
  });
}

export function pasteModel(everyone: readonly SeekerSummary[], draft: Draft) {
  return { ...draft, groups: groupsOf(everyone), once: randomUUID(), most: MAX_CARDS };
}

export async function switchJoining(visit: PageRequest, form: Form): Promise<void> {
  const joining = form.required("joining") === "open";
  await updateSiteSettings(visit.site.store, () => ({ joining }));
  visit.redirect(LIST_PATH, { notice: joining ? "opened" : "closed" });
}

function pageOf(visit: PageRequest, found: readonly SeekerSummary[]) {
  const pathOf = (number: number) => {
    const query = new URLSearchParams({ page: String(number) });
    for (const name of ["group", "name"]) {
      const value = visit.query(name);
      if (value !== undefined) query.set(name, value);
    }
    return `${LIST_PATH}?${query}`;
  };
  const paging = pagingOf(visit, found.length);
  const shown = found.slice(paging.start, paging.start + ROWS_PER_PAGE);
  const rows = shown.map((pupil) => ({ ...pupil, path: seekerPath(pupil) }));
  return { rows, ...pageLinks(paging, pathOf) };
}
