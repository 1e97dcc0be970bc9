export * from "./collections.js"; // FORWARD
