export * from "./css.js"; // FORWARD
