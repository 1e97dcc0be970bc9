import type { IMatchGame } from "../engine/match.js";
import { quoridor } from "../games/quoridor/game.js";
import { rpsls } from "../games/rpsls/rpsls.js";

/** Every game for two. The computer's worker threads look a game up here by its id. */
export const MATCH_GAMES: readonly IMatchGame[] = [quoridor, rpsls];
