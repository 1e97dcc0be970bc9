export * from "./load-games.js"; // FORWARD
