import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Client } from "../support/client.js";
import { click, openSchool, pathOf } from "./school.js";

/** Takes the quest, and walks up to the question that it is about. */
async function setOut(seeker: Client): Promise<void> {
  await seeker.press("accept", seeker.page.buttons("accept")[0] ?? "");
  await seeker.walk("knock");
}

async function adaAtTheGate() {
  const school = await openSchool();
  const { admin, address, data } = school;
  const ada = new Client(address);
  await ada.join("Ada");
  await ada.open("/play/gate");
  await setOut(ada);
  const path = await pathOf(admin, "Ada");
  const { token } = await admin.open(path);
  const pass = async (back: string) => {
    const { response } = await admin.send(`${path}/pass`, {
      token,
      game: "gate",
      place: "Gate",
      back,
    });
    return response.headers.get("location");
  };
  const record = () => JSON.parse(readFileSync(join(data, "seekers", "ada.json"), "utf8"));
  return { admin, ada, path, pass, record };
}

describe("letting a seeker past", () => {
  it("ignores their wait, gives the reward and tells them, but not the answer", async () => {
    const { admin, ada, path, pass } = await adaAtTheGate();
    for (let tries = 0; tries < 5; tries++) await ada.answer("a map");
    expect(await pass("/admin?group=7B&notice=old")).toBe("/admin?group=7B&notice=passed");
    const scene = await ada.open("/play/gate");
    expect(scene.text).toContain("Your teacher has let you past");
    expect(scene.text).toContain("brass key");
    expect(scene.text).not.toContain("piano");
    expect(scene.buttons()).toEqual(["go-in"]);
    expect((await admin.open(path)).text).toContain("Sharp Wits");
  });

  it("leaves them be if they have gone on to another question", async () => {
    const { ada, pass, record } = await adaAtTheGate();
    await ada.answer("a piano");
    await ada.walk("go-in");
    const before = record();
    expect(await pass("/admin")).toBe("/admin?notice=moved-on");
    expect(record()).toEqual(before);
  });

  it.each(["//maze.example/admin", "/admin/..//maze.example", "/administer"])(
    "does not return to %s",
    async (back) => {
      const { path, pass } = await adaAtTheGate();
      expect(await pass(back)).toBe(`${path}?notice=passed`);
    },
  );
});

describe("resetting a game", () => {
  it("asks, and leaves it not begun at a later turn, with achievements kept", async () => {
    const { admin, ada, path, record } = await adaAtTheGate();
    await click(admin, "Let them past");
    const { turn } = await ada.open("/play/gate");
    const { action, fields } = (await click(admin, "Reset this game")).form("confirm", "yes");
    expect(record().saves[0].mark).not.toBeNull();
    await Promise.all([admin.open(action, fields), admin.open(action, fields)]);
    expect(record().saves[0]).toMatchObject({ mark: null, turn: Number(turn) + 1 });
    expect((await admin.open(path)).text).toContain("have not begun");

    expect((await ada.walk("go-in")).state).toBe("Yard");
    await setOut(ada);
    expect((await ada.answer("a piano")).text).not.toContain("Achievement earned");
    expect(record().achievements).toEqual(["Sharp Wits"]);
  });
});
