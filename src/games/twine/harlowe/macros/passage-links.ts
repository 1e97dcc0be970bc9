export * from "./links.js"; // FORWARD
