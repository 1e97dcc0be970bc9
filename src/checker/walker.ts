export * from "./search/walker.js"; // FORWARD
