import { Browser, field } from "./browser.js";

export const CROWD = 50;
const SCENE = "/play/oop-cavern";

const walk = (ways) => ways.split(" ").map((move) => ({ move }));

/** One run of the cavern: a quest is taken on, a trap is sprung, the game is won and begun anew. */
export const RUN = [
  { accept: "solid-ground" },
  ...walk("south west north"),
  ...walk("south west south east east north east east south south west west south east"),
  { command: "restart", confirm: "yes" },
];

/** Joins at a contender, and plays the cavern there over and over. */
export class Player {
  browser;
  page;
  #keepsTurns;
  #steps = 0;

  constructor({ address, keepsTurns }) {
    this.browser = new Browser(address);
    this.#keepsTurns = keepsTurns;
  }

  async join(seeker) {
    await this.browser.connect();
    const token = field(await this.browser.send("/"), "token");
    await this.browser.send("/join", { token, seeker });
    this.page = await this.browser.send(SCENE);
  }

  /** The POST, its 303 and the GET. A move that was not taken stops the benchmark. */
  async move() {
    const [token, turn, from] = ["token", "turn", "from"].map((name) => field(this.page, name));
    const step = RUN[this.#steps++ % RUN.length];
    const { status, location } = await this.browser.send(SCENE, { token, turn, from, ...step });
    if (status !== 303 || location !== SCENE) {
      throw new Error(`${JSON.stringify(step)} was answered ${status} ${location}.`);
    }
    this.page = await this.browser.send(location);
    const expected = Number(turn) + (this.#keepsTurns ? 1 : 0);
    if (this.page.status !== 200 || Number(field(this.page, "turn")) !== expected) {
      throw new Error(`${JSON.stringify(step)} did not lead to turn ${expected}.`);
    }
  }
}

export async function joinCrowd(contender) {
  const players = Array.from({ length: CROWD }, () => new Player(contender));
  for (const [index, player] of players.entries()) {
    await player.join(`player ${index}`);
    player.browser.disconnect();
  }
  return players;
}

/** Everybody moves without a pause. Moves under way when time is up are finished, and counted. */
export async function play(players, milliseconds) {
  await Promise.all(players.map(({ browser }) => browser.connect()));
  const waits = [];
  const start = performance.now();
  const playOn = async (player) => {
    for (let before = start; before - start < milliseconds; before = performance.now()) {
      await player.move();
      waits.push(performance.now() - before);
    }
    player.browser.disconnect();
  };
  await Promise.all(players.map(playOn));
  return { rate: (waits.length * 1000) / (performance.now() - start), waits };
}
