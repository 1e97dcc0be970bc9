import pg from "pg";
import { type Remedies, remedyFor, summaryOf } from "../error-code.js";
import { StoreError } from "../store.js";

const REMEDIES: Remedies = [
  [["ECONNREFUSED", "ENOENT"], "nothing answers there. Start PostgreSQL, or check host and port."],
  [["ENOTFOUND", "EAI_AGAIN"], "that host is not known. Check its name."],
  [["28P01"], "the user or the password is wrong."],
  [["3D000"], "there is no such database. Check its name, or make it with createdb."],
  [["42501"], "permission is denied. Make this user the owner of the database."],
  [["42P01"], "its tables are gone. Put them back, or restart to begin with empty ones."],
  [["25006"], "the database is read-only. Use the primary, not a standby."],
  [["53100"], "the database's disk is full. Free some space."],
  [["53300"], "the database has too many connections. Raise its max_connections."],
  [["57P01", "57P02", "57P03"], "the database is stopping or starting."],
];

/** Whether the database was too slow, by its own clock or by the driver's. */
export function isTimeout(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === "57014";
  return error instanceof Error && /timeout/i.test(error.message);
}

/** Whether the database itself refused a statement, which then has certainly changed nothing. */
export function isRefusal(error: unknown): boolean {
  // The codes of class 57P, and of 08, come when the connection is ended, whatever it was doing.
  return error instanceof pg.DatabaseError && !/^(57P|08)/.test(error.code ?? "");
}

/** One line that says what to do. The cause is left out: it can hold the password, or a record. */
export function explainFailure(action: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  return new StoreError(`Cannot ${action}: ${reasonOf(cause)}`);
}

function reasonOf(cause: unknown): string {
  if (isTimeout(cause)) return "the database did not answer in time.";
  const remedy = remedyFor(cause, REMEDIES);
  if (remedy) return remedy;
  const summary = summaryOf(cause);
  return summary.includes("password must be")
    ? "it asks for a password. Give one in the URL, or in PGPASSWORD."
    : `${summary}.`;
}
