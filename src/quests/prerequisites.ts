export * from "./quest-set.js"; // FORWARD
