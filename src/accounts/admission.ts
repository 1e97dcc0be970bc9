export * from "./sign-in.js"; // FORWARD
