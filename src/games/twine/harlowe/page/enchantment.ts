export * from "./targets.js"; // FORWARD
