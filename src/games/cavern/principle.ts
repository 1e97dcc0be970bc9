import type { Lesson } from "../../engine/guide.js";
import { element, type PictureNode, paragraph } from "../../engine/node.js";

interface Principle {
  readonly name: string;
  readonly statement: string;
  readonly picture: PictureNode;
  /** Lines of TypeScript, each short enough to be read on a phone without scrolling. */
  readonly example: readonly string[];
  /** What to notice in the example. */
  readonly remark: string;
}

/** Lays a principle out as a lesson: stated, drawn, then shown in code. */
export function principle({ name, statement, picture, example, remark }: Principle): Lesson {
  return {
    headline: [name],
    body: [
      element("h2", name),
      paragraph(statement),
      paragraph(picture),
      element("pre", element("code", example.join("\n"))),
      paragraph(remark),
    ],
  };
}
