import { formatCount } from "../../../../text/format.js";
import { NAMED_COLOURS, parseColour, rgbToHsl } from "../../markup/css.js";
import { sortNaturally } from "./collections.js";
import { type HarloweColour, type HookName, isArray, type Value } from "./value.js";

const MAX_QUOTE_LENGTH = 30;

/** Names a value in an error, as in "… is the number 1, not a string". */
export function describeValue(value: Value): string {
  if (typeof value === "string")
    return value ? `the string "${shorten(value)}"` : "an empty string";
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

function shorten(text: string): string {
  const start = [...text.slice(0, 2 * MAX_QUOTE_LENGTH)].slice(0, MAX_QUOTE_LENGTH).join("");
  return start === text ? text : `${start}…`;
}

/** Harlowe code that would make the value. */
export function toHarloweSource(value: Value): string {
  if (typeof value !== "object") return JSON.stringify(value);
  if (isArray(value)) return callSource("a", value);
  switch (value.type) {
    case "datamap":
      return callSource("dm", sortNaturally(value.entries, ([key]) => key).flat());
    case "dataset":
      return callSource("ds", value.items);
    case "colour":
      return colourSource(value);
    case "datatype":
      return (
        (value.spread ? "..." : "") + (value.args ? callSource(value.name, value.args) : value.name)
      );
    case "hook name":
      return value.names.map(hookSource).join(" + ");
    case "changer":
      return value.calls.map(({ name, args }) => callSource(name, args)).join("+");
    case "command":
      return callSource(value.name, value.args);
    case "binding": {
      const path = value.path.map((key) => `'s (${toHarloweSource(key)})`).join("");
      return `${value.twoWay ? "2bind" : "bind"} ${value.variable}${path}`;
    }
    case "custom macro": {
      const parameters = value.parameters.map(
        ({ name, pattern, spread }) =>
          `${spread ? "..." : ""}${toHarloweSource(pattern)}-type ${name}`,
      );
      return `(macro:${[...parameters, toHarloweSource(value.body)]})`;
    }
    case "code hook":
      return `[${value.source}]`;
    case "lambda":
      return value.source;
  }
}

function callSource(name: string, args: readonly Value[]): string {
  return `(${name}:${args.map(toHarloweSource)})`;
}

function hookSource({ name, only }: HookName["names"][number]): string {
  if (only === undefined) return `?${name}`;
  return `?${name}'s ${typeof only === "number" ? `(${only})` : only}`;
}

/** Reversed, so that the first of two names for a colour is the one that stays. */
const COLOUR_NAMES = new Map(
  [...NAMED_COLOURS.keys()].reverse().map((name) => [String(parseColour(name)), name]),
);

function colourSource({ rgba }: HarloweColour): string {
  const opacity = rgba[3] === 1 ? [] : [rgba[3]];
  return COLOUR_NAMES.get(String(rgba)) ?? callSource("hsl", [...rgbToHsl(rgba), ...opacity]);
}
