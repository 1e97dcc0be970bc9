export * from "./property.js"; // FORWARD
