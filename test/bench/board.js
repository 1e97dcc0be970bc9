import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN_GAMES } from "../../dist/catalogue/registry.js";
import { Context, LowdbStore } from "../../dist/index.js";
import { elapsedTimeOf, medians, printTable } from "./measure.js";
import { serve } from "./speed/server.js";

const SEEKERS = 10_000;
const PASSWORD = "for the benchmark";
const ROUTE = "south west south east east north east east".split(" ");
const SCENE = "/play/oop-cavern";
const BOARD = "/admin/board/oop-cavern";

export async function run() {
  const data = mkdtempSync(join(tmpdir(), "statemaze-"));
  await populate(data);
  const server = await serve(["--data", data], { STATEMAZE_ADMIN_PASSWORD: PASSWORD });
  try {
    await measure(server.address);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}

/** A few seekers really play, and the rest are copies of them, each with a time of its own. */
async function populate(data) {
  const store = new LowdbStore(data);
  const models = [];
  for (const [index] of ROUTE.entries()) {
    const context = await Context.restore({
      store,
      game: BUILT_IN_GAMES[0],
      seeker: `model ${index}`,
    });
    for (const id of ROUTE.slice(0, index + 1)) await context.move({ id }, context.turn);
    models.push((await store.get("seekers", `model ${index}`)).value);
  }
  const indexes = Array.from({ length: SEEKERS - models.length }).keys();
  const copyOn = async () => {
    for (const index of indexes) {
      const copy = structuredClone(models[index % models.length]);
      copy.saves[0].mark.progressed = new Date(
        Date.now() - ((index * 7919) % 3600) * 1000,
      ).toISOString();
      const name = `pupil ${index}`;
      await store.put(
        "seekers",
        name,
        { ...copy, name, id: name, group: `Class ${index % 333}` },
        0,
      );
    }
  };
  await Promise.all(Array.from({ length: 32 }, copyOn));
  await store.close();
}

async function measure(address) {
  const [seeker, admin] = [browser(address), browser(address)];
  await seeker("/join", { token: field(await seeker("/"), "token"), seeker: "Ada" });
  const signIn = { token: field(await admin("/admin"), "token"), password: PASSWORD };
  let page = await seeker(SCENE);
  const move = async () => {
    const way = page.includes('data-state="B1"') ? "south" : "north";
    page = await seeker(SCENE, {
      token: field(page, "token"),
      turn: field(page, "turn"),
      move: way,
    });
  };
  const movesDuring = async (work) => {
    let busy = true;
    const took = elapsedTimeOf(work).finally(() => {
      busy = false;
    });
    const times = [];
    while (busy) times.push(await elapsedTimeOf(move));
    times.sort((a, b) => a - b);
    return {
      "Takes (ms)": await took,
      Moves: times.length,
      "Median move (ms)": times[times.length >> 1],
      "Slowest (ms)": times.at(-1),
    };
  };

  const rest = () => new Promise((done) => setTimeout(done, 2000));
  await movesDuring(rest);
  printTable(`One seeker plays on, with ${SEEKERS} stored`, [
    { While: "nothing else happens", ...(await movesDuring(rest)) },
    {
      While: "the first sign-in reads every record",
      ...(await movesDuring(() => admin("/admin", signIn))),
    },
    {
      While: "the CSV of every game is sent",
      ...(await movesDuring(() => admin("/admin/results.csv"))),
    },
  ]);

  const pages = [SCENE, BOARD, `${BOARD}?page=150`, `${BOARD}?group=Class+7`, "/admin"];
  const times = await medians(
    pages.map((path) => () => (path === SCENE ? seeker : admin)(path)),
    101,
    elapsedTimeOf,
  );
  printTable(
    "Pages, once warm",
    pages.map((Page, index) => ({
      Page,
      "Time (ms)": times[index],
      Ratio: times[index] / times[0],
    })),
  );
}

function field(page, name) {
  return new RegExp(`name="${name}" value="([^"]*)"`).exec(page)[1];
}

/** Keeps cookies and follows redirects. It gives the text of the page that it ends on. */
function browser(address) {
  const cookies = new Map();
  return async function open(path, form) {
    const response = await fetch(address + path, {
      redirect: "manual",
      headers: { cookie: [...cookies.values()].join("; ") },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
    for (const cookie of response.headers.getSetCookie())
      cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const text = await response.text();
    if (response.status >= 400) throw new Error(`${path} answered ${response.status}.`);
    return response.status === 303 ? open(response.headers.get("location")) : text;
  };
}
