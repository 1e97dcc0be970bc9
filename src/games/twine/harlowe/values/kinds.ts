export * from "./signature.js"; // FORWARD
