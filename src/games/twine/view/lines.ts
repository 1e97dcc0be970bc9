import { element, type MoveNode, type Node } from "../../../engine/node.js";

/** Each macro on a line of its own leaves a blank one, and a run of those would fill a phone. */
const MOST_BREAKS = 2;
const LONGEST_LABEL = 120;

type Draft = { -readonly [K in keyof MoveNode]: MoveNode[K] };

/** Follows a page's lines through whatever elements they cross, as its nodes are written. */
export class Lines {
  /** The words that came last, to name a field by. */
  lastWords = "";
  /** The breaks since anything last showed, each with the list that holds it. */
  #gap: [Node[], Node][] = [];
  #gapBeforeLine: [Node[], Node][] = [];
  #room = 0;
  #moves: Draft[] = [];
  #things = 0;

  /** Something shows on this line. */
  mark(words = ""): void {
    if (this.#things++ === 0) this.#gapBeforeLine = this.#gap;
    const before = this.#things > 1 ? `${this.lastWords} ` : "";
    if (words !== "") this.lastWords = (before + words.trim()).slice(-LONGEST_LABEL);
    this.#gap = [];
    this.#room = MOST_BREAKS;
  }

  markMove(move: Draft): void {
    this.mark();
    this.#moves.push(move);
  }

  addBreak(nodes: Node[]): void {
    this.#endLine();
    if (this.#room-- <= 0) return;
    const node = element("br");
    nodes.push(node);
    this.#gap.push([nodes, node]);
  }

  /** A block begins or ends. */
  edge(): void {
    this.#endLine();
    remove(this.#gap);
    this.#room = 0;
  }

  #endLine(): void {
    const [move] = this.#moves;
    if (move && this.#things === 1) {
      move.alone = true;
      remove(this.#gapBeforeLine);
      this.#room = 0;
    }
    this.#moves = [];
    this.#things = 0;
  }
}

function remove(gap: [Node[], Node][]): void {
  for (const [nodes, node] of gap.splice(0)) nodes.splice(nodes.lastIndexOf(node), 1);
}
