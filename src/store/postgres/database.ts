import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { type AdviceByCode, findAdvice, firstLineOfError } from "../errors.js";
import { StoreError, UnconfirmedWriteError } from "../store.js";
import { migrateSchema } from "./schema.js";

const MAX_CONNECTIONS = 10;
const DEFAULT_TIMEOUT_MS = 4000;

/** A pool of connections to one database. The schema is migrated before the first is used. */
export class Database {
  /** Safe to show: it has no password. */
  readonly name: string;
  /** How long connecting may take, and then each statement. */
  readonly timeoutMs: number;
  readonly #config: pg.ClientConfig;
  readonly #pool: pg.Pool;
  #migrating: Promise<void> | undefined;
  #stall: { readonly cause: unknown; readonly until: number } | undefined;

  constructor(url: string, timeoutMs = DEFAULT_TIMEOUT_MS) {
    this.name = nameOfDatabase(url);
    this.timeoutMs = timeoutMs;
    this.#config = {
      connectionString: url,
      fallback_application_name: "statemaze",
      connectionTimeoutMillis: timeoutMs,
      query_timeout: timeoutMs,
    };
    this.#pool = new pg.Pool({
      ...this.#config,
      max: MAX_CONNECTIONS,
      idleTimeoutMillis: 60_000,
      allowExitOnIdle: true,
      onConnect: (client) => this.#setUpSession(client.on("error", () => {})),
    });
    // An unhandled error event would end the process. The next query reports the error instead.
    this.#pool.on("error", () => {});
  }

  /** Runs `action`, such as "read x", on a pooled connection. A connection that fails is dropped. */
  async withConnection<T>(action: string, use: (client: pg.ClientBase) => Promise<T>): Promise<T> {
    if (this.#pool.ending) throw new StoreError(`Cannot ${action}: the store is closed.`);
    const stall = this.#stall;
    if (stall && performance.now() < stall.until) throw explainDatabaseError(action, stall.cause);
    try {
      await this.#migrate();
      return await this.#withClient(use);
    } catch (cause) {
      // Calls fail at once for a moment, or those that queue for a record would each wait in full.
      if (isTimeout(cause)) this.#stall = { cause, until: performance.now() + this.timeoutMs / 4 };
      throw explainDatabaseError(action, cause);
    }
  }

  /** A connection outside the pool, for the caller to `connect`, to keep and to end. */
  makeClient(): pg.Client {
    return new pg.Client(this.#config).on("error", () => {});
  }

  /** Connects a client from `makeClient`, with the same settings as those in the pool. */
  async connect(client: pg.Client): Promise<void> {
    await client.connect();
    await this.#setUpSession(client);
  }

  async close(): Promise<void> {
    // If the database hangs, `end` never resolves.
    await Promise.race([this.#pool.end(), setTimeout(this.timeoutMs, undefined, { ref: false })]);
  }

  /**
   * Applies the settings that the store relies on. They are not start-up parameters, because
   * PgBouncer refuses those, and `?options=` in the URL would replace them.
   */
  async #setUpSession(client: pg.ClientBase): Promise<void> {
    // The database gives up before the driver, if it can, because then the outcome is certain.
    const statementTimeout = Math.ceil(this.timeoutMs * 0.75);
    await client.query(`SET synchronous_commit = on;
      SET default_transaction_isolation = 'read committed';
      SET statement_timeout = ${statementTimeout}`);
  }

  #migrate(): Promise<void> {
    this.#migrating ??= this.#withClient((client) => migrateSchema(client, this.name)).catch(
      (error) => {
        // The failure is not cached, so the next use tries again.
        this.#migrating = undefined;
        throw error;
      },
    );
    return this.#migrating;
  }

  async #withClient<T>(use: (client: pg.ClientBase) => Promise<T>): Promise<T> {
    const client = await this.#pool.connect();
    try {
      const result = await use(client);
      client.release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }
}

/** A valid URL. An @ after the host means that part of a password would be shown in messages. */
const SHAPE = /^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/;

const URL_ADVICE =
  "Write it as postgres://USER:PASSWORD@HOST:PORT/NAME. In a password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25.";

/** Checks a database's URL, and gives a name for it that is safe to show: it has no password. */
function nameOfDatabase(url: string): string {
  if (!SHAPE.test(url)) throw new StoreError(`The database's URL cannot be read. ${URL_ADVICE}`);
  try {
    // The driver fills in what the URL leaves out from PGHOST and its like. Nothing connects yet.
    const { host, port, database } = new pg.Client({ connectionString: url });
    return `postgres://${host}:${port}/${database}`;
  } catch (error) {
    // Only a certificate's file is named: any other message might quote the URL.
    const file = error instanceof Error && "path" in error ? error.path : undefined;
    throw new StoreError(
      file
        ? `The database's URL names the file ${file}, which cannot be read.`
        : `The database's URL cannot be read. ${URL_ADVICE}`,
    );
  }
}

const ADVICE: AdviceByCode = [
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
  [
    [
      "DEPTH_ZERO_SELF_SIGNED_CERT",
      "SELF_SIGNED_CERT_IN_CHAIN",
      "UNABLE_TO_GET_ISSUER_CERT",
      "UNABLE_TO_GET_ISSUER_CERT_LOCALLY",
      "UNABLE_TO_VERIFY_LEAF_SIGNATURE",
    ],
    "its certificate is not trusted, and even sslmode=require checks it. Name the file of its authority's certificate in the URL: ?sslmode=verify-full&sslrootcert=FILE.",
  ],
  [
    ["ERR_TLS_CERT_ALTNAME_INVALID"],
    "its certificate is for another host. In the URL, use the name that is on the certificate.",
  ],
];

/** For errors that have no code of their own. The driver's have none, and PgBouncer's all share one. */
const ADVICE_BY_MESSAGE: readonly (readonly [pattern: RegExp, remedy: string])[] = [
  [/password must be/, "it asks for a password. Give one in the URL, or in PGPASSWORD."],
  [
    /^SSL required|pg_hba\.conf.*(?:no encryption|SSL off)/,
    "it refuses this connection, which has no TLS. Add ?sslmode=verify-full to the URL, or let this user and host in through pg_hba.conf.",
  ],
  [/does not support SSL/, "it offers no TLS. Turn that on, or put sslmode=disable in the URL."],
  [
    /^unsupported startup parameter/,
    "the pooler refuses a setting in the URL or in PGOPTIONS. Set it with ALTER ROLE instead.",
  ],
];

/** Whether the database was too slow, by its own clock or by the driver's. */
function isTimeout(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === "57014";
  return error instanceof Error && /timeout/i.test(error.message);
}

/** Whether the database itself refused a statement, which then has certainly changed nothing. */
function isRejectedByDatabase(error: unknown): boolean {
  // The codes of class 57P, and of 08, come when the connection is ended, whatever it was doing.
  return error instanceof pg.DatabaseError && !/^(57P|08)/.test(error.code ?? "");
}

/** One line that says what to do. The cause is left out: it can hold the password, or a record. */
export function explainDatabaseError(action: string, cause: unknown): StoreError {
  if (cause instanceof StoreError) return cause;
  return new StoreError(`Cannot ${action}: ${reasonOf(cause)}`);
}

function reasonOf(cause: unknown): string {
  if (isTimeout(cause)) return "the database did not answer in time.";
  const summary = firstLineOfError(cause);
  return (
    findAdvice(cause, ADVICE) ??
    ADVICE_BY_MESSAGE.find(([pattern]) => pattern.test(summary))?.[1] ??
    `${summary}.`
  );
}

/**
 * Runs a statement that changes one row, and tells whether it did. A connection can break after
 * the commit and before its answer, so the statement must be safe to send again, and must count
 * its row again if it finds its own work there.
 */
export async function writeRow(
  database: Database,
  action: string,
  statement: pg.QueryConfig,
): Promise<boolean> {
  let isInDoubt = false;
  const send = () =>
    database.withConnection(action, async (client) => {
      const { rowCount } = await client.query(statement).catch((error) => {
        isInDoubt ||= !isRejectedByDatabase(error);
        throw error;
      });
      return rowCount === 1;
    });

  try {
    return await send();
  } catch (error) {
    if (!isInDoubt) throw error;
    // A retry that changes no row proves nothing, because another server may have written since.
    if (await send().catch(() => false)) return true;
    throw new UnconfirmedWriteError(`${(error as Error).message} It may have been done even so.`);
  }
}
