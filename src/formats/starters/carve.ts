export * from "./random-maze.js"; // FORWARD
