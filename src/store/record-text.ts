export * from "./lowdb/record-file.js"; // FORWARD
