export * from "./callables.js"; // FORWARD
