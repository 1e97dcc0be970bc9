export * from "../limits.js"; // FORWARD
