import type { MarkupBody, MarkupPiece, PicturePiece } from "../../markup/piece.js";
import { addPassageLink } from "../macros/links.js";
import { runCommand } from "../macros/registry.js";
import { type HookContent, trimBox } from "../page/parts.js";
import { BUDGET_EXCEEDED } from "../page/work-limits.js";
import { fail } from "../story-error.js";
import type { Expression } from "../syntax/ast.js";
import { describeValue } from "../values/describe.js";
import { applyArithmetic } from "../values/operators.js";
import { costOfChecking, enforceValueLimits } from "../values/runtime.js";
import type { Changer, HarloweCommand, Value } from "../values/value.js";
import { hasType, isArray } from "../values/value.js";
import { PieceCursor } from "../walk.js";
import { ASSIGNMENT_MACROS, runAssignments } from "./assign.js";
import { attachChanger, enterNestedMarkup, hookContentOf } from "./attach.js";
import type { Frame } from "./frame.js";

/** Runs pieces in order, onto the frame's box. */
export function runMarkup(body: MarkupBody, frame: Frame): void {
  const pieces = new PieceCursor(body);
  for (let piece = pieces.next(); piece; piece = pieces.next()) {
    const current = piece;
    const [{ length }, { faults }] = [frame.box.children, frame.page];
    try {
      frame.attempt(() => renderPiece(current, pieces, frame));
    } catch (thrown) {
      // The passage's own macro takes the blame, and what it had made so far goes with it.
      if (thrown !== BUDGET_EXCEEDED || frame.page.nesting > 0) throw thrown;
      frame.box.children = frame.box.children.slice(0, length);
      frame.page.faults = faults;
      if (!frame.page.budget.extend()) throw thrown;
      frame.showOverwork();
    }
  }
}

function renderPiece(piece: MarkupPiece, following: PieceCursor, frame: Frame): void {
  switch (piece.kind) {
    case "words":
      frame.add({ kind: "text", text: piece.text, fixed: piece.verbatim || !frame.collapsing });
      break;
    case "break":
      frame.add(frame.collapsing && !piece.hard ? { kind: "text", text: " " } : { kind: "break" });
      break;
    case "styled": {
      const { tag, looks = [], unseen, href, children } = piece;
      frame.inside(frame.addBox({ tag, looks, unseen, href }), () => renderNested(children, frame));
      break;
    }
    case "collapsed": {
      const box = frame.addBox();
      frame.inside(box, () => renderNested(piece.children, frame), true);
      if (!frame.collapsing) trimBox(box);
      break;
    }
    case "picture":
      renderPicture(piece, frame);
      break;
    case "link":
      addPassageLink(piece.to, (label) => label.render(piece.children), frame);
      break;
    case "hook":
      attachChanger(undefined, hookContentOf(piece), piece, frame);
      break;
    case "code":
      frame.spot = piece.spot ?? frame.spot;
      runCode(piece.expression, following, frame);
  }
}

/** A style at the top of a passage adds no nesting, so overwork is blamed on a macro in it. */
function renderNested(children: MarkupBody, frame: Frame): void {
  if (frame.page.nesting === 0) runMarkup(children, frame);
  else frame.render(children);
}

function renderPicture({ src, alt = "", width }: PicturePiece, frame: Frame): void {
  const served = frame.page.passages.source.pictureSource(src);
  frame.spend(src.length / 100);
  frame.add(served ? { kind: "picture", src: served, alt, width } : { kind: "text", text: alt });
}

/** After one of these has hidden its hook, `(else:)` shows its own. */
const OPENS_A_CHOICE = new Set(["if", "unless", "else", "testfalse"]);

/** No changer holds these back, so `(if: false)(go-to: "Cave")` goes there, as in Harlowe. */
const UNCONDITIONAL_MACROS = new Set(["goto", "redirect", "undo"]);

/** Runs a macro or a variable that stands in a passage, with whatever it is attached to. */
function runCode(expression: Expression, following: PieceCursor, frame: Frame): void {
  if (expression.kind === "call" && ASSIGNMENT_MACROS.has(expression.name)) {
    runAssignments(expression, frame);
    return;
  }
  const value = frame.evaluate(expression);
  if (hasType(value, "changer")) {
    const isChoice = expression.kind === "call" && OPENS_A_CHOICE.has(expression.name);
    const shown = runChanger(value, following, frame);
    if (shown || (shown === false && isChoice)) frame.lastShown = shown;
  } else if (typeof value === "boolean") {
    const [gap, hook] = [following.gap(), following.takeHook()];
    if (!hook) return;
    frame.render(gap);
    const condition: Changer = { type: "changer", calls: [{ name: "if", args: [value] }] };
    attachChanger(condition, hookContentOf(hook), hook, frame);
    frame.lastShown = value;
  } else {
    frame.print(value);
  }
}

/** Says whether the hook was shown, if it was attached to one. */
function runChanger(first: Changer, following: PieceCursor, frame: Frame) {
  let sum: Value = first;
  for (let code = following.takeAddend(); code; code = following.takeAddend()) {
    sum = enforceValueLimits(applyArithmetic("+", sum, frame.evaluate(code.expression), frame));
  }
  const whole = hasType(sum, "changer") ? sum : first;
  const plus = following.takeStrayPlus();
  if (plus) frame.render(plus);
  const hook = following.takeHook();
  if (hook) return attachChanger(whole, hookContentOf(hook), hook, frame);
  attachToCommand(whole, following, frame);
  return undefined;
}

function attachToCommand(changer: Changer, following: PieceCursor, frame: Frame): void {
  const name = `(${changer.calls[0]?.name}:)`;
  const [gap, code] = [following.gap(), following.takeCode()];
  if (!code) fail(`${name} needs a hook straight after it, as in ${name}[some text].`);
  frame.render(gap);
  const { expression } = code;
  if (expression.kind === "call" && ASSIGNMENT_MACROS.has(expression.name)) {
    runAssignments(expression, frame);
    fail(`${name} has no effect on (${expression.written}:). Put that in a hook: [ ].`);
  }
  const next = frame.evaluate(expression);
  if (hasType(next, "changer")) fail(`Put a + between ${name} and the changer after it.`);
  if (!hasType(next, "command"))
    fail(`${name} cannot be attached to ${describeValue(next)}. Use a hook.`);
  frame.spend(costOfChecking(next));
  if (UNCONDITIONAL_MACROS.has(next.name)) frame.print(next);
  else attachChanger(changer, commandAsContent(next, [code]), undefined, frame);
}

function commandAsContent(command: HarloweCommand, body: HookContent["body"]): HookContent {
  const asWritten = command.name === "print" ? { ...command, name: "verbatimprint" } : command;
  return {
    source: JSON.stringify(command),
    body,
    run: (frame, verbatim) => runCommand(verbatim ? asWritten : command, frame),
  };
}

/** Nothing in it could be markup, so there is no need to parse it. */
const PLAIN = /^[\p{L}\p{N} ,.!?\ufdd0-\ufdef]*$/u;
const NUMBERED = /^\s*0\./;

/** Shows a value. A string is run as markup. */
export function printValue(value: Value, frame: Frame): void {
  frame.collapsing = false;
  if (typeof value === "string") printMarkup(value, frame);
  else if (typeof value !== "object") frame.add({ kind: "text", text: String(value) });
  else if (isArray(value)) printAll(value, frame);
  else if (value.type === "dataset") printAll(value.items, frame);
  else if (value.type === "datamap") printTable(value.entries, frame);
  else if (value.type === "code hook") printMarkup(value.source, frame);
  else if (value.type === "command") runCommand(value, frame);
  else if (value.type !== "colour") frame.add({ kind: "text", text: `[${describeValue(value)}]` });
}

export function printVerbatim(text: string, frame: Frame): void {
  for (const [index, line] of text.split("\n").entries()) {
    if (index > 0) frame.add({ kind: "break" });
    frame.add({ kind: "text", text: line, fixed: true });
  }
}

function printMarkup(text: string, frame: Frame): void {
  if (PLAIN.test(text) && !NUMBERED.test(text)) {
    if (text !== "") frame.add({ kind: "text", text, fixed: true });
    return;
  }
  enterNestedMarkup(frame);
  frame.spend(5 + text.length / 2);
  frame.render(frame.page.passages.markup(text));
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
