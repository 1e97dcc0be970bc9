export * from "./harlowe/story.js"; // FORWARD
