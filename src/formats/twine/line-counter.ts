export * from "../text.js"; // FORWARD
