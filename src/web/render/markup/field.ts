import { type FieldNode, MAX_FIELD_LENGTH, TICKED } from "../../../engine/node.js";
import { escaped, html } from "./html.js";

export function fieldMarkup(field: FieldNode, isFaulty: boolean): string {
  const { name, control, label, value, options = [] } = field;
  const named = {
    id: `field-${name}`,
    name,
    "aria-label": label,
    "aria-invalid": isFaulty && "true",
  };
  const typed = { ...named, maxlength: MAX_FIELD_LENGTH, autocomplete: "off", dir: "auto" };
  switch (control) {
    case "line":
      return html("input", { type: "text", ...typed, value });
    case "lines":
      return html("textarea", { ...typed, rows: 4, cols: 60 }, escaped(value));
    case "list":
      return html("select", named, optionsMarkup(options, value));
    case "box":
      return html("input", {
        type: "checkbox",
        ...named,
        value: TICKED,
        checked: value === TICKED,
      });
  }
}

function optionsMarkup(options: readonly string[], picked: string): string {
  const place = options.indexOf(picked);
  return options
    .map((value, index) => html("option", { value, selected: index === place }, escaped(value)))
    .join("");
}
