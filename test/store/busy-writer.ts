// A program that saves for each key without pause, and prints "KEY REVISION" after every save.
import { LowdbStore } from "../../src/store/lowdb/lowdb-store.js";

const [platform, folder = "", ...keys] = process.argv.slice(2);
Object.defineProperty(process, "platform", { value: platform });

const store = new LowdbStore(folder);
await store.open();
await Promise.all(keys.map(keepSaving));

async function keepSaving(key: string): Promise<void> {
  let revision = (await store.get("seekers", key))?.revision ?? 0;
  while (await store.put("seekers", key, { moves: revision + 1 }, revision)) {
    process.stdout.write(`${key} ${++revision}\n`);
  }
}
