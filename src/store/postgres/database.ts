import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { StoreError } from "../store.js";
import { nameOfDatabase } from "./address.js";
import { explainFailure, isTimeout } from "./failure.js";
import { migrate } from "./schema.js";

const CONNECTIONS = 10;
const DEFAULT_TIMEOUT_MS = 4000;

/** The connections to one database, whose schema is ready by the time that one is lent. */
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
      options: "-c synchronous_commit=on -c default_transaction_isolation=read\\ committed",
      connectionTimeoutMillis: timeoutMs,
      // The database gives up first, if it can, because then the outcome is certain.
      statement_timeout: Math.ceil(timeoutMs * 0.75),
      query_timeout: timeoutMs,
    };
    this.#pool = new pg.Pool({
      ...this.#config,
      max: CONNECTIONS,
      idleTimeoutMillis: 60_000,
      allowExitOnIdle: true,
    });
    // An error event that nobody hears ends the process. Whoever next needs an answer is told.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /** Lends a connection for `action`, such as "read x". If `use` fails, it is never used again. */
  async lend<T>(action: string, use: (client: pg.ClientBase) => Promise<T>): Promise<T> {
    if (this.#pool.ending) throw new StoreError(`Cannot ${action}: the store is closed.`);
    const stall = this.#stall;
    if (stall && performance.now() < stall.until) throw explainFailure(action, stall.cause);
    try {
      await this.#migrate();
      return await this.#lend(use);
    } catch (cause) {
      // Calls fail at once for a moment, or those that queue for a record would each wait in full.
      if (isTimeout(cause)) this.#stall = { cause, until: performance.now() + this.timeoutMs / 4 };
      throw explainFailure(action, cause);
    }
  }

  /** A connection outside the pool, not yet connected, for the caller to keep and to end. */
  makeClient(config: pg.ClientConfig = {}): pg.Client {
    return new pg.Client({ ...this.#config, ...config }).on("error", () => {});
  }

  async close(): Promise<void> {
    // A database that hangs never answers a goodbye.
    await Promise.race([this.#pool.end(), setTimeout(this.timeoutMs, undefined, { ref: false })]);
  }

  #migrate(): Promise<void> {
    this.#migrating ??= this.#lend((client) => migrate(client, this.name)).catch((error) => {
      // Forgotten, so that the next use tries again once the trouble is mended.
      this.#migrating = undefined;
      throw error;
    });
    return this.#migrating;
  }

  async #lend<T>(use: (client: pg.ClientBase) => Promise<T>): Promise<T> {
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
