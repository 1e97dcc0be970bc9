export * from "./model.js"; // FORWARD
