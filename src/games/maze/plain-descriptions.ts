export * from "./descriptions.js"; // FORWARD
