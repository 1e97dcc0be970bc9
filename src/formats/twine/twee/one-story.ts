export * from "../twee.js"; // FORWARD
