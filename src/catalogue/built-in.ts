import type { IMatchGame } from "../engine/match.js";
import type { IGame } from "../engine/state.js";
import { oopCavern } from "../games/cavern/cavern.js";
import { CAVERN_QUESTS } from "../games/cavern/quests.js";
import { lightSwitch } from "../games/light-switch/light-switch.js";
import { quoridor } from "../games/quoridor/game.js";
import { rpsls } from "../games/rpsls/rpsls.js";
import { withQuests } from "../quests/quest-game.js";
import { packagePath } from "../runtime/package-path.js";

export const BUILT_IN_GAMES: readonly IGame[] = [withQuests(oopCavern, CAVERN_QUESTS), lightSwitch];

export const MATCH_GAMES: readonly IMatchGame[] = [quoridor, rpsls];

export const BUILT_IN_IDS = [...BUILT_IN_GAMES, ...MATCH_GAMES].map(({ id }) => id);

export const SAMPLES_FOLDER = packagePath("data/samples");
