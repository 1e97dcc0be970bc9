export * from "../harlowe/walk.js"; // FORWARD
