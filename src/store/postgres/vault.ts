export * from "./postgres-bulk-store.js"; // FORWARD
