import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Database } from "../../../src/store/postgres/database.js";
import { PostgresStore } from "../../../src/store/postgres/postgres-store.js";
import { statemaze } from "../../support/command.js";
import { scratchFolder } from "../../support/folders.js";
import { findProgram } from "../../support/needs.js";
import {
  makeServerFolder,
  postgres,
  query,
  spawnOptionsIn,
  useCluster,
} from "../../support/postgres.js";
import { describeStore } from "../contract.js";
import { pgbouncer, throughPgBouncer } from "./pgbouncer.js";

const openssl = findProgram("openssl");

const SOON = { timeout: 30_000 };
const OUR_SETTINGS = { commit: "on", isolation: "read committed", timeout: "3s" };

function storeAt(url: string): PostgresStore {
  const store = new PostgresStore(url);
  onTestFinished(() => store.close());
  return store;
}

/** The settings of a connection in the pool, and of one outside it. */
async function settingsAt(url: string) {
  const text = `SELECT current_setting('synchronous_commit') AS commit,
    current_setting('transaction_isolation') AS isolation,
    current_setting('statement_timeout') AS timeout, current_setting('work_mem') AS memory`;
  const database = new Database(url);
  const client = database.makeClient();
  try {
    await database.connect(client);
    const pooled = await database.withConnection("ask", (one) => one.query(text));
    return [...pooled.rows, ...(await client.query(text)).rows];
  } finally {
    await Promise.all([client.end(), database.close()]);
  }
}

describe.skipIf(!postgres)("connections to PostgreSQL", () => {
  const cluster = useCluster();

  it("keep our settings beside the options of the URL", async () => {
    const options = encodeURIComponent("-c work_mem=7MB -c synchronous_commit=off");
    const expected = { ...OUR_SETTINGS, memory: "7MB" };
    const url = `${await cluster.freshDatabase()}?options=${options}`;
    expect(await settingsAt(url)).toEqual([expected, expected]);
  });

  it("explain a server that has no TLS", async () => {
    const url = `${await cluster.freshDatabase()}?sslmode=verify-full`;
    await expect(storeAt(url).open()).rejects.toThrow(/offers no TLS.*sslmode=disable/);
  });

  describe.skipIf(!pgbouncer)("through PgBouncer", () => {
    const pooledDatabase = async () => throughPgBouncer(await cluster.freshDatabase());

    describeStore("PostgresStore", async () => {
      const url = await pooledDatabase();
      return () => new PostgresStore(url);
    });

    it("have our settings, whatever the database's own", async () => {
      const url = await cluster.freshDatabase();
      const alter = `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET`;
      await query(url, `${alter} synchronous_commit = off`);
      await query(url, `${alter} default_transaction_isolation = serializable`);
      expect(await settingsAt(await throughPgBouncer(url))).toMatchObject([
        OUR_SETTINGS,
        OUR_SETTINGS,
      ]);
    });

    it("carry notices, and let go of locks", async () => {
      const url = await pooledDatabase();
      const [store, other, heard] = [storeAt(url), storeAt(url), []];
      store.watch("seekers", (key) => heard.push(key));
      await vi.waitFor(() => expect(heard).toEqual([undefined]), SOON);
      await other.exclusively("games", () => other.put("seekers", "ada", {}, 0));
      await vi.waitFor(() => expect(heard).toContain("ada"), SOON);
      expect(await store.exclusively("games", async () => "taken")).toBe("taken");
    });

    it("back up and restore", async () => {
      const [from, to, cwd] = [await pooledDatabase(), await pooledDatabase(), scratchFolder()];
      await storeAt(from).put("seekers", "ada", { cell: "B1" }, 0);
      await statemaze(["backup", "site.jsonl", "--database", from], { cwd });
      await statemaze(["restore", "site.jsonl", "--database", to], { cwd });
      expect((await storeAt(to).get("seekers", "ada"))?.value).toEqual({ cell: "B1" });
    });

    it("explain options that it refuses", async () => {
      const url = `${await pooledDatabase()}?options=-cwork_mem=7MB`;
      await expect(storeAt(url).open()).rejects.toThrow(/pooler refuses.*ALTER ROLE/);
    });
  });
});

describe.skipIf(!postgres || !openssl)("connections that must have TLS", () => {
  const cluster = useCluster();
  let [folder, url] = ["", ""];
  const trusting = (address: string) =>
    `${address}?sslmode=verify-full&sslrootcert=${join(folder, "cert.pem")}`;

  beforeAll(async () => {
    folder = makeServerFolder();
    const request =
      "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost";
    execFileSync(openssl, request.split(" "), { ...spawnOptionsIn(folder), stdio: "ignore" });
    url = (await cluster.freshDatabase()).replace("127.0.0.1", "localhost");
    for (const statement of [
      `ALTER SYSTEM SET ssl_cert_file = '${folder}/cert.pem'`,
      `ALTER SYSTEM SET ssl_key_file = '${folder}/key.pem'`,
      "ALTER SYSTEM SET ssl = on",
      `COPY (SELECT 'hostssl all all all scram-sha-256') TO '${folder}/hba.conf'`,
      `ALTER SYSTEM SET hba_file = '${folder}/hba.conf'`,
    ])
      await query(url, statement);
    await cluster.stop();
    await cluster.start();
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("open with sslrootcert", async () => {
    await expect(storeAt(trusting(url)).open()).resolves.toBeUndefined();
  });

  it.each([
    ["", /has no TLS. Add \?sslmode=verify-full/],
    ["?sslmode=require", /certificate is not trusted.*sslrootcert=FILE/],
  ])("say what '%s' lacks", async (parameters, advice) => {
    await expect(storeAt(url + parameters).open()).rejects.toThrow(advice);
  });

  it.skipIf(!pgbouncer)("get the same advice from PgBouncer", async () => {
    const pooled = await throughPgBouncer(
      url,
      "server_tls_sslmode = require",
      "client_tls_sslmode = require",
      `client_tls_cert_file = ${folder}/cert.pem`,
      `client_tls_key_file = ${folder}/key.pem`,
    );
    await expect(storeAt(pooled).open()).rejects.toThrow(/has no TLS/);
    await expect(storeAt(trusting(pooled)).open()).resolves.toBeUndefined();
  });
});
