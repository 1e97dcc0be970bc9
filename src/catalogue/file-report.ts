export * from "./named-games.js"; // FORWARD
