export * from "./routes.js"; // FORWARD
