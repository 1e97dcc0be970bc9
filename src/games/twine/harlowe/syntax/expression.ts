export * from "./ast.js"; // FORWARD
