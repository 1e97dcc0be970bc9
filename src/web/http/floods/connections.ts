export * from "../connection-limit.js"; // FORWARD
