// Adding a class: a pasted list, a preview of it to correct, and then the cards.

import { hash, randomUUID } from "node:crypto";
import type { SeekerSummary } from "../../classroom/board.js";
import {
  enrolClass,
  MAX_CARDS,
  readClassList,
  TAKEN_NAME_CHOICES,
  tooManyNames,
} from "../../classroom/cards.js";
import { describeGroup, groupsOf, parseGroup } from "../../classroom/groups.js";
import type { NameTable } from "../../classroom/name-list.js";
import { nameInRow, parseNameTable, suggestTicks } from "../../classroom/name-list.js";
import type { Roster } from "../../classroom/roster.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { showAdminPage } from "../render/admin-page.js";
import { redirectToSheet } from "./cards.js";

/** Room for a full list with a register's other columns, in a script of three bytes a letter. */
const MAX_LIST_BYTES = 256 * 1024;

/** A full list, with some headings and totals. */
const MAX_ROWS = MAX_CARDS + 50;

export const enrolRoutes: readonly Route[] = [
  post("/admin/seekers", enrol, { maxBytes: MAX_LIST_BYTES, maxFields: 2 * MAX_ROWS }),
];

/** `draft` is what was typed into the form, and what was made of it. */
export function enrolFormModel(everyone: readonly SeekerSummary[], draft: object) {
  return { ...draft, groups: groupsOf(everyone), once: randomUUID(), most: MAX_CARDS };
}

/** Validation runs inside too, or a second click would find its names taken by the first. */
function enrol(page: PageRequest, form: Form): Promise<void> {
  return redirectToSheet(page, form, async () => {
    const { store, log, admin } = page.site;
    const typed = { names: form.required("names"), group: form.optional("group") ?? "" };
    const everyone = await admin.roster.all();
    const show = (status: number, fault?: FieldError, preview?: object): undefined => {
      const model = enrolFormModel(everyone, { ...typed, fault, preview });
      const [view, title] = ["classroom/enrol", msg("enrol.title")];
      showAdminPage(page, { view, section: "seekers", title, status, model });
    };

    const table = parseTable(typed.names);
    if ("field" in table) return show(422, table);
    const group = parseGroup(typed.group, everyone);
    const preview = await buildPreview(table, form, admin.roster);
    const { list, isChecked, choice } = preview;
    if (isRefusal(group))
      return show(422, { field: "group", message: refusalWording(group) }, preview);
    if (!isChecked) return show(200, undefined, preview);
    if (list.problems.length > 0)
      return show(422, { field: "rows", message: msg("enrol.faulty") }, preview);
    if (list.taken.length > 0 && !choice)
      return show(409, { field: "taken", message: msg("enrol.inUse") }, preview);

    const label = describeGroup(
      list.fresh.length + (choice === "renew" ? list.taken.length : 0),
      group.name,
    );
    return {
      label,
      ...(await enrolClass({ store, log, language: page.language }, list, group.name, choice)),
    };
  });
}

function parseTable(text: string): NameTable | FieldError {
  const table = parseNameTable(text);
  if (isRefusal(table)) return { field: "names", message: refusalWording(table) };
  if (table.length > MAX_ROWS) return { field: "names", message: tooManyNames(table.length) };
  return table.length > 0 ? table : { field: "names", message: msg("list.empty") };
}

/** The list can still be edited, so ticks and a choice hold only for what they were shown with. */
async function buildPreview(table: NameTable, form: Form, roster: Roster) {
  const version = hash("sha256", JSON.stringify(table));
  const isChecked = form.optional("version") === version;
  const ticked = (kind: string, all: readonly unknown[] = []) =>
    [...all.keys()].filter((index) => form.optional(`${kind}-${index}`) !== undefined);
  const ticks = isChecked
    ? { columns: ticked("column", table[0]), rows: ticked("row", table) }
    : suggestTicks(table);
  const names = ticks.rows.flatMap((index) => nameInRow(table[index] ?? [], ticks.columns) || []);
  const list = await readClassList(names, roster);

  const about = hash("sha256", list.taken.map(({ id }) => id).join());
  const chosen = about === form.optional("about") && form.optional("taken");
  const choice = TAKEN_NAME_CHOICES.find((one) => one === chosen);
  return { table, ticks, version, isChecked, list, about, choice };
}
