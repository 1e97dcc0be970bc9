export * from "../rate-limits.js"; // FORWARD
