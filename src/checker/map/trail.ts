export * from "./playthrough.js"; // FORWARD
