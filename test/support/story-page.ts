import {
  descendants,
  type ElementNode,
  element,
  type FieldNode,
  type LinkNode,
  type MoveNode,
  type Node,
  type TextStyle,
} from "../../src/engine/node.js";
import type { IGame, Move, Scene } from "../../src/engine/state.js";
import { isMove } from "../../src/web/render/nodes.js";

export const BR = element("br");

export function move(id: string, ...children: Node[]): MoveNode {
  return { kind: "move", id, children };
}

export function choice(id: string, ...children: Node[]): MoveNode {
  return { ...move(id, ...children), alone: true };
}

export function link(...children: Node[]): LinkNode {
  return { kind: "link", href: "https://ferry.example/", children };
}

export function field(
  control: FieldNode["control"],
  name = "answer",
  more: Partial<FieldNode> = {},
): FieldNode {
  return { kind: "field", name, control, label: `A ${control}`, value: "", ...more };
}

export function looking(look: TextStyle, ...children: Node[]): ElementNode {
  return { ...element("span", ...children), looks: [look] };
}

export function fresh(...children: Node[]): ElementNode {
  return { ...element("span", ...children), fresh: true };
}

interface Options {
  readonly id?: string;
  readonly passage?: string;
  /** The ids of moves that are not in the body. The one called `shut` is refused. */
  readonly listed?: readonly string[];
}

/** A story of one passage. Any move leads to an ending that tells what was sent. */
export function storyPage(body: readonly Node[], options: Options = {}): IGame<Move | null> {
  const { id = "story", passage = "Quay", listed = [] } = options;
  const title = "The Ferry Office";
  const ids = [
    ...descendants(body)
      .filter(isMove)
      .map(({ id }) => id),
    ...listed,
  ];
  const page: Scene = { title, body, moves: ids.map((id) => ({ id, label: id })) };
  const receipt = (sent: Move): Scene => ({
    title,
    body: [`Sent ${sent.id} with ${JSON.stringify(sent.fields)}.`, BR, choice("again", "Again")],
    moves: [{ id: "again", label: "Again" }],
    ending: "end",
  });
  return {
    id,
    title,
    theme: "story",
    start: () => ({ progress: null }),
    restore: (saved) => ({ progress: saved as Move | null }),
    stateOf: (sent) => {
      const scene = sent ? receipt(sent) : page;
      return {
        id: passage,
        moves: () => scene.moves,
        scene: () => scene,
        handle: ({ id, fields = {} }) =>
          id === "shut" ? { refusal: "It is shut." } : { progress: sent ? null : { id, fields } },
      };
    },
  };
}
