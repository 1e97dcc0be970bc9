import { describe, onTestFinished } from "vitest";
import { PostgresBulkStore } from "../../../src/store/postgres/postgres-bulk-store.js";
import { PostgresStore } from "../../../src/store/postgres/postgres-store.js";
import { postgres, useCluster } from "../../support/postgres.js";
import { migrationContract } from "../migration-contract.js";

describe.skipIf(!postgres)("migrations on PostgreSQL", () => {
  const cluster = useCluster();

  migrationContract(async () => {
    const url = await cluster.freshDatabase();
    const connect = () => {
      const store = new PostgresStore(url);
      onTestFinished(() => store.close());
      return store;
    };
    return { bulk: new PostgresBulkStore(url), connect };
  });
});
