export * from "../long-poll.js"; // FORWARD
