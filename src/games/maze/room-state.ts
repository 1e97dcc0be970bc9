export * from "./cell-state.js"; // FORWARD
