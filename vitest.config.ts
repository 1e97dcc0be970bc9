import { defineConfig } from "vitest/config";

/** It replaces a module, so it cannot share those that are loaded already. */
const MOCKING = "test/store/durability.test.ts";

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        // Loading the source afresh for each file would take longer than most files' tests.
        test: { name: "all", include: ["test/**/*.test.ts"], exclude: [MOCKING], isolate: false },
      },
      { extends: true, test: { name: "mocking", include: [MOCKING] } },
    ],
  },
});
