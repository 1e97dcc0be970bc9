export * from "./harlowe/progress.js"; // FORWARD
