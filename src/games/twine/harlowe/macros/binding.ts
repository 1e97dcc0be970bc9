import type { Frame } from "../run/frame.js";
import { readPlace, write } from "../run/variables.js";
import type { Binding, Value } from "../values/value.js";

/** What a control should show, if it is bound both ways. */
export function held(binding: Binding | undefined, frame: Frame): Value | undefined {
  if (!binding?.twoWay) return undefined;
  const isSet = binding.variable.startsWith("$") || frame.scope.find(binding.variable);
  return isSet ? readPlace(binding, frame) : undefined;
}

export function fill(binding: Binding | undefined, value: Value, frame: Frame): void {
  if (binding) write(binding, value, frame);
}
