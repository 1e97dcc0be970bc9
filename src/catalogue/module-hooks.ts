import type { ResolveHook } from "node:module";

const OWN_INDEX = new URL("../index.js", import.meta.url).href;

/**
 * Makes `import "statemaze"` give the copy that is running. A project has a copy of its own, whose
 * `Maze` would be another class than ours, and so no maze to the checker or the admin's pages.
 */
export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === "statemaze" ? OWN_INDEX : specifier, context);
