import { fileURLToPath } from "node:url";

/** The path of something shipped with statemaze, wherever it is installed or run from. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}
