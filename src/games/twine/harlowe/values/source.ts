import { NAMED_COLOURS, readColour, toHsl } from "../../markup/colour.js";
import { inNaturalOrder } from "./order.js";
import { type Colour, type HookName, isArray, type Value } from "./value.js";

/** Harlowe code that would make the value. */
export function sourceOf(value: Value): string {
  if (typeof value !== "object") return JSON.stringify(value);
  if (isArray(value)) return call("a", value);
  switch (value.type) {
    case "datamap":
      return call("dm", inNaturalOrder(value.entries, ([key]) => key).flat());
    case "dataset":
      return call("ds", value.items);
    case "colour":
      return colourSource(value);
    case "datatype":
      return (value.spread ? "..." : "") + (value.args ? call(value.name, value.args) : value.name);
    case "hook name":
      return value.names.map(hookSource).join(" + ");
    case "changer":
      return value.calls.map(({ name, args }) => call(name, args)).join("+");
    case "command":
      return call(value.name, value.args);
    case "binding": {
      const path = value.path.map((key) => `'s (${sourceOf(key)})`).join("");
      return `${value.twoWay ? "2bind" : "bind"} ${value.variable}${path}`;
    }
    case "custom macro": {
      const parameters = value.parameters.map(
        ({ name, pattern, spread }) => `${spread ? "..." : ""}${sourceOf(pattern)}-type ${name}`,
      );
      return `(macro:${[...parameters, sourceOf(value.body)]})`;
    }
    case "code hook":
      return `[${value.source}]`;
    case "lambda":
      return value.source;
  }
}

function call(name: string, args: readonly Value[]): string {
  return `(${name}:${args.map(sourceOf)})`;
}

function hookSource({ name, only }: HookName["names"][number]): string {
  if (only === undefined) return `?${name}`;
  return `?${name}'s ${typeof only === "number" ? `(${only})` : only}`;
}

/** Reversed, so that the first of two names for a colour is the one that stays. */
const COLOUR_NAMES = new Map(
  [...NAMED_COLOURS.keys()].reverse().map((name) => [String(readColour(name)), name]),
);

function colourSource({ rgba }: Colour): string {
  const opacity = rgba[3] === 1 ? [] : [rgba[3]];
  return COLOUR_NAMES.get(String(rgba)) ?? call("hsl", [...toHsl(rgba), ...opacity]);
}
