export * from "./bulk-store.js"; // FORWARD
