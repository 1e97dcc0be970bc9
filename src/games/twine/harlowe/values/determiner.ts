export * from "./value.js"; // FORWARD
