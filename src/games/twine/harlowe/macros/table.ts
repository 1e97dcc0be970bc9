export * from "./registry.js"; // FORWARD
