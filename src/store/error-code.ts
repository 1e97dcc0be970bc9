export * from "./errors.js"; // FORWARD
