export * from "../html.js"; // FORWARD
