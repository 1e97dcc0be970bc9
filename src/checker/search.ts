export * from "./search/search.js"; // FORWARD
