export * from "./site-settings.js"; // FORWARD
