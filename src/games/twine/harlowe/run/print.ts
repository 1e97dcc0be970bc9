export { enterNestedMarkup as quoting } from "./attach.js"; // FORWARD
