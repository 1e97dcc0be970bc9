import { type Command, InvalidArgumentError, Option } from "commander";
import type { Log } from "../runtime/log.js";
import { LowdbStore } from "../store/lowdb/lowdb-store.js";
import { PostgresStore } from "../store/postgres/postgres-store.js";
import type { Store } from "../store/store.js";

/** Makes a parser for an option that takes a whole number. */
export function wholeNumberParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Refuses an empty value, which would mean every address, or the current folder. */
export function parseNonEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It cannot be empty.");
  return text;
}

export const DEFAULT_DATA_FOLDER = "./data";

export interface StoreOptions {
  readonly data: string;
  /** A PostgreSQL URL. With it, the records are kept there, and `data` holds only games. */
  readonly database?: string;
}

export function addStoreOptions(command: Command): Command {
  const data = new Option("--data <folder>", "where saves and games are kept");
  // The store validates the URL, because Commander would print a refused one with its password.
  const database = new Option("--database <url>", "keep saves in PostgreSQL: postgres://…");
  return command
    .addOption(data.env("STATEMAZE_DATA").argParser(parseNonEmpty).default(DEFAULT_DATA_FOLDER))
    .addOption(database.env("STATEMAZE_DATABASE"));
}

/** Opens the store that the options name. The caller must close it. */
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
