export * from "./history.js"; // FORWARD
