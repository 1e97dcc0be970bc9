export * from "./operators.js"; // FORWARD
