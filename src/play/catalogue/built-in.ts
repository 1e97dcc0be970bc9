import type { IGame } from "../../engine/game.js";
import { oopCavern } from "../../games/cavern/cavern.js";
import { lightSwitch } from "../../games/light-switch/light-switch.js";

export const BUILT_IN_GAMES: readonly IGame[] = [oopCavern, lightSwitch];
