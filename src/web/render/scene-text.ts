import type { FieldNode, MoveNode } from "../../engine/node.js";
import type { Offer, Scene } from "../../engine/state.js";
import { asParagraphs, DEFAULT_MOVE_LABEL, type FormState, MarkupWriter } from "./markup.js";
import { isField, isMove } from "./nodes.js";

/** A scene's body, ready for its page. */
export interface SceneText {
  readonly html: string;
  /** Whether it holds moves or fields, and so needs a form around it. */
  readonly hasControls: boolean;
  /** The moves that have no button in it. */
  readonly listed: readonly Offer[];
  /** The move that Enter in a field should make, unless that is the first button's anyway. */
  readonly onEnter: string | undefined;
}

export interface SceneTextOptions extends FormState {
  /** The body breaks its own lines, and is not a run of paragraphs. */
  readonly isLoose: boolean;
}

export function renderSceneText(
  { body, moves }: Scene,
  { isLoose, ...form }: SceneTextOptions,
): SceneText {
  const writer = new MarkupWriter(form);
  const html = writer.write(isLoose ? body : asParagraphs(body));
  const { controls } = writer;
  const placed = new Set(controls.filter(isMove).map(({ id }) => id));
  const listed = moves
    .filter(({ id }) => !placed.has(id))
    .map(({ id, label }) => ({ id, label: label.trim() || DEFAULT_MOVE_LABEL }));
  return { html, hasControls: controls.length > 0, listed, onEnter: onEnter(controls, listed) };
}

/** A form has one button for Enter, so of several fields the first line of text decides. */
function onEnter(controls: readonly (MoveNode | FieldNode)[], listed: readonly Offer[]) {
  const fields = controls.filter(isField);
  const field = fields.find(({ control }) => control === "line") ?? fields[0];
  const at = field ? controls.indexOf(field) : 0;
  if (!controls.slice(0, at).some(isMove)) return undefined;
  return (controls.slice(at).find(isMove) ?? listed[0])?.id;
}
