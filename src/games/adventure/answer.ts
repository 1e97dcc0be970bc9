export * from "./question/question.js"; // FORWARD
