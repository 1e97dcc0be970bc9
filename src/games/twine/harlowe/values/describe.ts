import { formatCount } from "../../../../text/format.js";
import { isArray, type Value } from "./value.js";

const LONGEST_QUOTE = 30;

/** Names a value in an error, as in "… is the number 1, not a string". */
export function describe(value: Value): string {
  if (typeof value === "string") return value ? `the string "${cut(value)}"` : "an empty string";
  if (typeof value !== "object") return `the ${typeof value} ${value}`;
  if (isArray(value)) return `an array of ${formatCount(value.length, "item")}`;
  switch (value.type) {
    case "datamap":
      return `a datamap of ${formatCount(value.entries.length, "name")}`;
    case "dataset":
      return `a dataset of ${formatCount(value.items.length, "item")}`;
    case "datatype":
      return value.args ? `a (${value.name}:) pattern` : `the datatype ${value.name}`;
    case "command":
      return `a (${value.name}:) command`;
    default:
      return `a ${value.type}`;
  }
}

function cut(text: string): string {
  const start = [...text.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join("");
  return start === text ? text : `${start}…`;
}
