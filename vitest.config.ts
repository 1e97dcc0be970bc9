import { defineConfig } from "vitest/config";

/** Tests that need more than Node (a browser, PostgreSQL or a public test set), or take long. */
const SLOW = ["test/**/*.slow.test.ts", "test/{browser,servers,soak}/**/*.test.ts"];

/** These files replace a module, so they cannot share the modules that other files have loaded. */
const MOCKING = [
  "test/catalogue/busy-files.test.ts",
  "test/store/durability.test.ts",
  "test/web/every-page.test.ts",
];

export default defineConfig({
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: "100%",
    restoreMocks: true,
    unstubEnvs: true,
    // Loading the source afresh for each file would take longer than most files' tests.
    isolate: false,
    // `npm test` runs the projects whose names start with "quick". `npm run test:all` runs all.
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [...SLOW, ...MOCKING] },
      },
      { extends: true, test: { name: "quick-isolated", include: MOCKING, isolate: true } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
