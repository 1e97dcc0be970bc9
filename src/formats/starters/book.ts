export * from "./templates.js"; // FORWARD
