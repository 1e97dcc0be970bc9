import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN_GAMES } from "../../dist/catalogue/registry.js";
import { Context, LowdbStore } from "../../dist/index.js";
import { elapsedTimeOf, medians, printTable } from "./measure.js";
import { serve } from "./speed/server.js";
import { browser, field, joinBystander, PASSWORD, SCENE } from "./visitors.js";

const SEEKERS = 10_000;
const ROUTE = "south west south east east north east east".split(" ");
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
        { ...copy, name, id: name, recordKey: name, group: `Class ${index % 333}` },
        0,
      );
    }
  };
  await Promise.all(Array.from({ length: 32 }, copyOn));
  await store.close();
}

async function measure(address) {
  const { seeker, movesDuring } = await joinBystander(address);
  const admin = browser(address);
  const signIn = { token: field(await admin("/admin"), "token"), password: PASSWORD };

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
