export * from "./question/decimal.js"; // FORWARD
