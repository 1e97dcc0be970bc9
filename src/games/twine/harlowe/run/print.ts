import { runCommand } from "../macros/table.js";
import { fail } from "../story-error.js";
import { describe } from "../values/describe.js";
import { isArray, type Value } from "../values/value.js";
import type { Frame } from "./frame.js";

/** Nothing in it could be markup, so there is no need to parse it. */
const PLAIN = /^[\p{L}\p{N} ,.!?\ufdd0-\ufdef]*$/u;
const NUMBERED = /^\s*0\./;

/** As in Harlowe, which takes more for a passage that displays itself. */
const MOST_QUOTATIONS = 50;

/** Shows a value. A string is run as markup. */
export function print(value: Value, frame: Frame): void {
  frame.collapsing = false;
  if (typeof value === "string") printMarkup(value, frame);
  else if (typeof value !== "object") frame.add({ kind: "text", text: String(value) });
  else if (isArray(value)) printAll(value, frame);
  else if (value.type === "dataset") printAll(value.items, frame);
  else if (value.type === "datamap") printTable(value.entries, frame);
  else if (value.type === "code hook") printMarkup(value.source, frame);
  else if (value.type === "command") runCommand(value, frame);
  else if (value.type !== "colour") frame.add({ kind: "text", text: `[${describe(value)}]` });
}

export function printVerbatim(text: string, frame: Frame): void {
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) frame.add({ kind: "break" });
    frame.add({ kind: "text", text: line, fixed: true });
  }
}

export function quoting(frame: Frame): void {
  if (++frame.quotations <= MOST_QUOTATIONS) return;
  fail(`This shows itself, or goes more than ${MOST_QUOTATIONS} passages or strings deep.`);
}

function printMarkup(text: string, frame: Frame): void {
  if (PLAIN.test(text) && !NUMBERED.test(text)) {
    if (text !== "") frame.add({ kind: "text", text, fixed: true });
    return;
  }
  quoting(frame);
  frame.spend(5 + text.length / 2);
  frame.render(frame.page.library.markup(text));
}

function printAll(items: readonly Value[], frame: Frame): void {
  for (const [index, item] of items.entries()) {
    if (index > 0) frame.add({ kind: "text", text: "," });
    frame.print(item);
  }
}

function printTable(rows: readonly (readonly Value[])[], frame: Frame): void {
  const table = frame.within(frame.addBox({ tag: "table" }));
  const body = table.within(table.addBox({ tag: "tbody" }));
  for (const cells of rows) {
    const row = body.within(body.addBox({ tag: "tr" }));
    for (const cell of cells) row.print(cell, row.addBox({ tag: "td" }));
  }
}
