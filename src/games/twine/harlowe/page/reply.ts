export * from "./interruption.js"; // FORWARD
