export * from "./variables.js"; // FORWARD
