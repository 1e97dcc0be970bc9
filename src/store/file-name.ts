export * from "./lowdb/file-name.js"; // FORWARD
