export * from "./search/graph.js"; // FORWARD
