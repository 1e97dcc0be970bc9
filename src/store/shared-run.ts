export * from "./queue.js"; // FORWARD
