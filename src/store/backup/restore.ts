export * from "./backup.js"; // FORWARD
