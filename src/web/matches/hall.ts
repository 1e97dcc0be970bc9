export { openMatchCounts as engagementsOf } from "./list-page.js"; // FORWARD
