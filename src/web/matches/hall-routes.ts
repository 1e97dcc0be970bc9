export { matchListRoutes as hallRoutes } from "./list-page.js"; // FORWARD
