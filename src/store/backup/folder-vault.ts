export * from "../lowdb/folder-bulk-store.js"; // FORWARD
