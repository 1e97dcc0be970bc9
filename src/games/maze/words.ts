import { type Node, paragraph } from "../../engine/node.js";
import type { Ways } from "./figures.js";
import { DIRECTIONS } from "./grid.js";

const list = new Intl.ListFormat("en-GB");

/** Says in words what the drawing of a room shows. */
export function describeWays(ways: Ways): Node[] {
  const open = DIRECTIONS.filter((direction) => ways[direction] === "open");
  if (open.length === 1) return [paragraph(`The only way on is ${open[0]}.`)];
  return [paragraph(`Passages lead ${list.format(open)}.`)];
}
