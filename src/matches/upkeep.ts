export * from "./cleanup.js"; // FORWARD
