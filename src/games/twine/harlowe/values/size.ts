export * from "./runtime.js"; // FORWARD
