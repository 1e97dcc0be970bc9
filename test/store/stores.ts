import { onTestFinished } from "vitest";
import { LowdbStore, type LowdbStoreOptions } from "../../src/store/lowdb/lowdb-store.js";
import { scratchFolder } from "../support/folders.js";

/** A store that is closed when the current test ends. */
export function storeAt(folder: string, options?: LowdbStoreOptions): LowdbStore {
  const store = new LowdbStore(folder, options);
  onTestFinished(() => store.close());
  return store;
}

/** A store in which the seeker "ada" stands in B1, at revision 1. */
export async function storeWithAda(options?: LowdbStoreOptions) {
  const folder = scratchFolder();
  const store = storeAt(folder, options);
  await store.put("seekers", "ada", { cell: "B1" }, 0);
  return { store, folder, file: store.locate("seekers", "ada") };
}

/** Makes the process claim to run on another system until the current test ends. */
export function pretendPlatform(platform: NodeJS.Platform): void {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: real }));
}
