// Adding a class: a pasted list, a preview of it to correct, and then the cards.

import { hash, randomUUID } from "node:crypto";
import {
  enrolClass,
  MAX_CARDS,
  readClassList,
  TAKEN_NAME_CHOICES,
  tooManyNames,
} from "../../classroom/cards.js";
import { describeSeekersIn } from "../../classroom/classes.js";
import type { NameTable, NameTicks } from "../../classroom/name-list.js";
import { nameInRow, parseNameTable, suggestTicks } from "../../classroom/name-list.js";
import { isRefusal, refusalWording } from "../../engine/state.js";
import { msg } from "../../text/message.js";
import type { FieldError, Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { post, type Route } from "../http/route.js";
import { scopeOf, showAdminPage } from "../render/admin-page.js";
import { redirectToSheet } from "./cards.js";
import {
  type ClassFields,
  ensureClass,
  parseClassFields,
  readClassFields,
  viewClassFields,
} from "./class-names.js";

/** Room for a full list with a register's other columns, in a script of three bytes a letter. */
const MAX_LIST_BYTES = 256 * 1024;

/** A full list, with some headings and totals. */
const MAX_ROWS = MAX_CARDS + 50;

export const enrolRoutes: readonly Route[] = [
  post("/admin/seekers", enrol, { maxBytes: MAX_LIST_BYTES, maxFields: 2 * MAX_ROWS }),
];

/** `draft` is what was typed into the form, and what was made of it. */
export async function viewEnrolForm<Draft extends ClassFields>(page: PageRequest, draft: Draft) {
  const classFields = await viewClassFields(page, draft);
  return { ...draft, ...classFields, once: randomUUID(), most: MAX_CARDS };
}

/** Validation runs inside too, or a second click would find its names taken by the first. */
function enrol(page: PageRequest, form: Form): Promise<void> {
  return redirectToSheet(page, form, async () => {
    const { store, log } = page.site;
    const typed = { names: form.required("names"), ...readClassFields(form) };
    const show = async (status: number, fault?: FieldError, preview?: object) => {
      const model = await viewEnrolForm(page, { ...typed, fault, preview });
      const [view, title] = ["classroom/enrol", msg("enrol.title")];
      showAdminPage(page, { view, section: "seekers", title, status, model });
      return undefined;
    };

    const table = parseTable(typed.names);
    if ("field" in table) return show(422, table);
    const chosen = await parseClassFields(page, typed);
    const preview = await buildPreview(
      page,
      table,
      form,
      "field" in chosen ? undefined : chosen.id,
    );
    const { list, isChecked, choice } = preview;
    if ("field" in chosen) return show(422, chosen, preview);
    if (!isChecked) return show(200, undefined, preview);
    if (list.problems.length > 0)
      return show(422, { field: "rows", message: msg("enrol.faulty") }, preview);
    if (list.taken.length > 0 && !choice)
      return show(409, { field: "taken", message: msg("enrol.inUse") }, preview);

    const schoolClass = await ensureClass(page, chosen);
    const count = list.fresh.length + (choice === "renew" ? list.taken.length : 0);
    return {
      label: describeSeekersIn(count, schoolClass.name),
      ...(await enrolClass({ store, log, language: page.language }, list, schoolClass, choice)),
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
async function buildPreview(page: PageRequest, table: NameTable, form: Form, classId?: string) {
  const version = hash("sha256", JSON.stringify(table));
  const isChecked = form.optional("version") === version;
  const ticks = isChecked ? readTicks(table, form) : suggestTicks(table);
  const rows = ticks.rows.flatMap((index) => {
    const row = table[index] ?? [];
    const name = nameInRow(row, ticks.columns);
    return name ? { name, schoolId: row[ticks.idColumn ?? -1] ?? "" } : [];
  });
  const list = await readClassList(page.site.store, scopeOf(page), rows, classId);

  const about = hash("sha256", list.taken.map(({ id }) => id).join());
  const chosen = about === form.optional("about") && form.optional("taken");
  const choice = TAKEN_NAME_CHOICES.find((one) => one === chosen);
  return { table, ticks, version, isChecked, list, about, choice };
}

function readTicks(table: NameTable, form: Form): NameTicks {
  const columns = [...(table[0] ?? []).keys()];
  const isTicked = (kind: string) => (index: number) =>
    form.optional(`${kind}-${index}`) !== undefined;
  return {
    columns: columns.filter(isTicked("column")),
    rows: [...table.keys()].filter(isTicked("row")),
    idColumn: columns.find((index) => String(index) === form.optional("id-column")),
  };
}
