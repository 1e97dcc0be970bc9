export * from "./markdown-file.js"; // FORWARD
