import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
