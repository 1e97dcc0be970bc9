import type { IMatchGame } from "../../engine/match.js";
import { quoridor } from "../../games/quoridor/game.js";
import { rpsls } from "../../games/rpsls/rpsls.js";

export const MATCH_GAMES: readonly IMatchGame[] = [quoridor, rpsls];
