export * from "./condition.js"; // FORWARD
