import { picture } from "../../engine/node.js";
import { type IGame, type IState, type Move, NOT_ON_OFFER } from "../../engine/state.js";

type Light = "on" | "off";

class OffState implements IState<Light> {
  readonly id = "off";

  moves() {
    return [{ id: "switch-on", label: "Switch on" }];
  }

  scene() {
    const body = [picture("/pictures/light-off.svg", "A dark room. The switch is off.")];
    return { title: "The light is off", body, moves: this.moves() };
  }

  handle(move: Move) {
    return move.id === "switch-on" ? { progress: "on" as const, news: ["Click."] } : NOT_ON_OFFER;
  }
}

class OnState implements IState<Light> {
  readonly id = "on";

  moves() {
    return [{ id: "switch-off", label: "Switch off" }];
  }

  scene() {
    const body = [picture("/pictures/light-on.svg", "A lamp lights the room. The switch is on.")];
    return { title: "The light is on", body, moves: this.moves() };
  }

  handle(move: Move) {
    return move.id === "switch-off" ? { progress: "off" as const, news: ["Clack."] } : NOT_ON_OFFER;
  }
}

const states = { on: new OnState(), off: new OffState() };

export const lightSwitch: IGame<Light> = {
  id: "light-switch",
  title: "The Light Switch",
  blurb: "The smallest game there is: two States and one move.",
  start: () => ({ progress: "off" }),
  stateOf: (light) => states[light],
  restore: (saved) => ({ progress: saved === "on" ? "on" : "off" }),
};
