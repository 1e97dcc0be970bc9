export * from "./lowdb/lowdb-store.js"; // FORWARD
