export * from "../walk.js"; // FORWARD
