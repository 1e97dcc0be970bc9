export * from "./background-checks.js"; // FORWARD
