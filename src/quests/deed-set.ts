export * from "./objective.js"; // FORWARD
