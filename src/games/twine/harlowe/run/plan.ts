export * from "./attach.js"; // FORWARD
