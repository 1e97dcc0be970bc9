export * from "./page.js"; // FORWARD
