export * from "./parser.js"; // FORWARD
