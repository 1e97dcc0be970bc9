import type { IGame } from "../../engine/game.js";
import { oopCavern } from "../../games/cavern/cavern.js";
import { lightSwitch } from "../../games/light-switch/light-switch.js";
import { withQuests } from "../../quests/quest-game.js";
import { MATCH_GAMES } from "../matches/games.js";
import { packagePath } from "../package-folder.js";
import { CAVERN_QUESTS } from "./cavern-quests.js";

export const BUILT_IN_GAMES: readonly IGame[] = [withQuests(oopCavern, CAVERN_QUESTS), lightSwitch];

export const BUILT_IN_IDS = [...BUILT_IN_GAMES, ...MATCH_GAMES].map(({ id }) => id);

export const SAMPLES = packagePath("data/samples");
