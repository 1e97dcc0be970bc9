import { assign, createMachine } from "xstate";
import { getShortestPaths } from "xstate/graph";

/** The same game at its cheapest for xstate: the keys are the bits of one number. */
export function machineOf(keys) {
  const hall = {
    on: { door: { target: "door", guard: ({ context }) => context.held === 2 ** keys - 1 } },
  };
  const states = { hall, door: { type: "final" } };
  for (let key = 0; key < keys; key++) {
    hall.on[`fetch${key}`] = `room${key}`;
    const entry = assign({ held: ({ context }) => context.held | (1 << key) });
    states[`room${key}`] = { entry, on: { back: "hall" } };
  }
  return createMachine({ initial: "hall", context: { held: 0 }, states });
}

export function searchWithXstate(keys) {
  getShortestPaths(machineOf(keys));
}
