import { type Command, Option } from "commander";
import type { Log } from "../runtime/log.js";
import { LowdbStore } from "../store/lowdb-store.js";
import { PostgresStore } from "../store/postgres/postgres-store.js";
import type { Store } from "../store/store.js";
import { notEmpty } from "./options.js";

export const DEFAULT_DATA = "./data";

export interface StoreOptions {
  readonly data: string;
  /** When it is given, the records are here, and `data` holds only the games. */
  readonly database?: string;
}

export function addStoreOptions(command: Command): Command {
  const data = new Option("--data <folder>", "where saves and games are kept");
  // The store checks the URL: Commander would print one that it refused, password and all.
  const database = new Option("--database <url>", "keep saves in PostgreSQL: postgres://…");
  return command
    .addOption(data.env("STATEMAZE_DATA").argParser(notEmpty).default(DEFAULT_DATA))
    .addOption(database.env("STATEMAZE_DATABASE"));
}

/** The store that the options name, ready for use. The caller closes it. */
export async function openStore({ data, database }: StoreOptions, log: Log): Promise<Store> {
  const onUnlisted = ({ message }: Error) => log.error(message);
  const store =
    database === undefined ? new LowdbStore(data, { onUnlisted }) : new PostgresStore(database);
  try {
    await store.open();
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
