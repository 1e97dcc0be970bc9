import { describe } from "vitest";
import { PostgresStore } from "../../../src/store/postgres/postgres-store.js";
import { postgres, useCluster } from "../../support/postgres.js";
import { describeStore } from "../contract.js";

describe.skipIf(!postgres)("PostgreSQL", () => {
  const cluster = useCluster();

  describeStore("PostgresStore", async () => {
    const url = await cluster.freshDatabase();
    return () => new PostgresStore(url);
  });
});
