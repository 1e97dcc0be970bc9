import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Quest } from "../../src/index.js";
import { MAX_OPEN_MATCHES } from "../../src/matches/credit.js";
import { DAY_MS } from "../../src/matches/match.js";
import { sweepMatches } from "../../src/matches/upkeep.js";
import { signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { challenge, moveIn, startArena, statusOn, takeSeat } from "../support/matches.js";

const TWO_WINS = new Quest({
  name: "Two",
  objectives: [{ verb: "win", target: "rpsls", count: 2, label: "Win" }],
});

async function seated(bestOf = "1") {
  const arena = await startArena([TWO_WINS]);
  const [ada, sam] = [await arena.seeker("Ada"), await arena.seeker("Sam")];
  await ada.open("/quests");
  await ada.press("accept", "two");
  const path = await challenge(ada, "rpsls", { "best-of": bestOf });
  await takeSeat(sam, path);
  await ada.open(path);
  const recordOf = (key: string) => JSON.parse(filesIn(arena.data)[`seekers/${key}.json`] ?? "");
  return { ...arena, ada, sam, path, recordOf };
}

function daysPass(days: number): void {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
}

describe("taking a seat", () => {
  it("gives the last one to one of those who ask at once", async () => {
    const { seeker, data } = await startArena();
    const path = await challenge(await seeker("Ada"), "rpsls");
    const guests = await Promise.all(["b", "c", "d", "e"].map(seeker));
    for (const guest of guests) expect((await guest.open("/play/rpsls")).html).toContain(path);
    const pages = await Promise.all(guests.map((guest) => guest.press("command", "join")));
    expect(pages.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    const id = path.split("/").at(-1) ?? "";
    expect(
      Object.values(filesIn(join(data, "seekers"))).filter((text) => text.includes(id)),
    ).toHaveLength(2);
    expect((await (await seeker("f")).open("/play/rpsls")).html).not.toContain(path);
  });

  it("by link needs no list, and leads a stranger through the door", async () => {
    const { seeker, address } = await startArena();
    const ada = await seeker("Ada");
    const path = await challenge(ada, "rpsls", { rival: "invited" });
    expect(ada.page.first("a", { id: "invitation" })?.text).toBe(address + path);
    expect((await (await seeker("Kim")).open("/play/rpsls")).html).not.toContain(path);

    const sam = new Client(address);
    const link = (await sam.open(path)).first("a", { class: "button primary" })?.attribute("href");
    const { action, fields } = (await sam.open(link ?? "")).formWith("input", { name: "seeker" });
    expect(
      (await sam.open(action, { ...fields, seeker: "Sam" })).first("a", { href: path }),
    ).toBeDefined();
    expect(statusOn(await takeSeat(sam, path))).toBe("Your turn.");
  });

  it("is bounded for each seeker, until a match is called off", async () => {
    const ada = await (await startArena()).seeker("Ada");
    let path = "";
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) path = await challenge(ada, "rpsls");
    await challenge(ada, "rpsls");
    expect([ada.page.status, ada.page.text]).toEqual([
      422,
      expect.stringContaining("10 matches open"),
    ]);
    await ada.open(path);
    await ada.press("command", "resign");
    expect(statusOn(await ada.press("command", "resign"))).toBe("This match was called off.");
    expect(await challenge(ada, "rpsls")).toMatch(/^\/matches\//);
  });
});

describe("making a match", () => {
  it("with a double click makes one", async () => {
    const { seeker, data } = await startArena();
    const ada = await seeker("Ada");
    const { action, fields } = (await ada.open("/play/rpsls")).formWith("input", { name: "nonce" });
    await Promise.all([ada.send(action, fields), ada.send(action, fields)]);
    expect(Object.keys(filesIn(join(data, "matches")))).toHaveLength(1);
  });

  it("and calling it off, over and over, leaves only the latest", async () => {
    const { seeker, data } = await startArena();
    const ada = await seeker("Ada");
    for (let count = 0; count < 13; count++) {
      await ada.open(await challenge(ada, "rpsls"), {
        token: ada.page.token,
        command: "resign",
        confirm: "yes",
      });
    }
    expect(Object.keys(filesIn(join(data, "matches")))).toHaveLength(10);
  });

  it("and calling it off just as a rival joins loses nothing", async () => {
    const { seeker } = await startArena();
    const ada = await seeker("Ada");
    const path = await challenge(ada, "rpsls");
    await ada.press("command", "resign");
    await takeSeat(await seeker("Sam"), path);
    expect(statusOn(await ada.press("command", "resign"))).toBe("Your turn.");
  });

  it("is possible again once open ones have expired", async () => {
    const { seeker } = await startArena();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) await challenge(ada, "rpsls");
    daysPass(8);
    expect((await takeSeat(ada, await challenge(sam, "rpsls"))).status).toBe(200);
  });
});

describe("a rematch", () => {
  async function finished() {
    const table = await seated();
    await Promise.all([table.ada.walk("rock"), table.sam.walk("lizard")]);
    const ask = async (client: Client) => {
      await client.open(table.path);
      return client.press("command", "rematch");
    };
    return { ...table, ask };
  }

  it("can be asked for again after it was called off", async () => {
    const { ada, sam, ask } = await finished();
    await ask(ada);
    await ada.press("command", "resign");
    await ada.press("command", "resign");
    expect(statusOn(await ask(sam))).toBe("Waiting for a second player.");
    expect(statusOn(await ask(ada))).toBe("Your turn.");
  });

  it("is not announced if there is no room for it", async () => {
    const { ada, ask } = await finished();
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) await challenge(ada, "rpsls");
    const page = await ask(ada);
    expect([page.status, statusOn(page)]).toEqual([409, "You won!"]);
  });
});

describe("throwing", () => {
  it("at the same instant makes neither throw stale", async () => {
    const { ada, sam, path } = await seated();
    const pages = await Promise.all([ada.walk("rock"), sam.walk("lizard")]);
    expect(pages.map(({ response }) => new URL(response.url).search)).toEqual(["", ""]);
    expect(await ada.open(path)).toMatchObject({
      ending: "win",
      text: expect.stringContaining("Rock crushes lizard."),
    });
    expect([(await sam.open(path)).ending, statusOn(sam.page)]).toEqual(["lose", "Ada won."]);
  });

  it("cannot be changed, by an old form or a new one", async () => {
    const { ada, sam } = await seated();
    const { action, fields } = ada.page.form("move", "paper");
    await ada.walk("rock");
    expect((await ada.open(action, fields)).text).toContain("no move was made");
    expect((await ada.open(action, { ...fields, turn: "1" })).text).toContain("cannot be changed");
    expect((await sam.walk("scissors")).text).toContain("Rock crushes scissors.");
  });

  it("shows nobody else anything that depends on it", async () => {
    const { ada, sam, seeker, path, data } = await seated();
    const onlooker = await seeker("Kim");
    await ada.walk("rock");
    const file = join(data, `${path}.json`);
    const saved = readFileSync(file, "utf8");
    const paths = [
      path,
      `${path}?notice=refused&move=paper`,
      `${path}?after=1`,
      "/",
      "/play/rpsls",
    ];
    const look = () =>
      Promise.all(
        [sam, onlooker].flatMap((client) =>
          paths.map(async (one) => {
            const { html, token } = await client.send(one);
            return html.replaceAll(token, "");
          }),
        ),
      );

    const asRock = await look();
    writeFileSync(file, saved.replace('"rock"', '"spock"'));
    expect((await ada.open(path)).text).toContain("You threw Spock.");
    expect(await look()).toEqual(asRock);
  });

  it("is not for onlookers", async () => {
    const { seeker, path, data } = await seated();
    const kim = await seeker("Kim");
    const before = filesIn(data);
    expect((await kim.open(path)).buttons()).toEqual([]);
    for (const deed of [
      { move: "rock" },
      { command: "resign", confirm: "yes" },
      { command: "rematch" },
    ]) {
      expect((await kim.open(path, { token: kim.page.token, turn: "0", ...deed })).status).toBe(
        403,
      );
    }
    expect(filesIn(data)).toEqual(before);
  });

  it("by the computer is saved before the seeker can throw", async () => {
    const { seeker, data } = await startArena();
    const ada = await seeker("Ada");
    const path = await challenge(ada, "rpsls", { rival: "random", "best-of": "3" });
    const beats = {
      rock: "paper",
      paper: "lizard",
      scissors: "rock",
      lizard: "rock",
      spock: "paper",
    };
    for (const _round of [1, 2]) {
      const [, thrown] = JSON.parse(readFileSync(join(data, `${path}.json`), "utf8")).progress
        .hands;
      await ada.walk(beats[thrown as keyof typeof beats]);
    }
    expect(statusOn(ada.page)).toBe("You won!");
  });
});

describe("waiting", () => {
  it("shows whose turn it is in the list of games, and holds a request until the rival moves", async () => {
    const { ada, sam, path } = await seated("3");
    expect((await ada.send("/")).text).toContain("Your turn");
    const link = (await ada.walk("rock"))
      .all("a")
      .find(({ text }) => text === "Wait for their move");
    expect([
      (await ada.send("/")).text.includes("Your turn"),
      ada.page.response.headers.get("refresh"),
    ]).toEqual([false, null]);

    const waiting = ada.open(link?.attribute("href") ?? "");
    await sam.open(path);
    await sam.walk("paper");
    expect(await waiting).toMatchObject({ text: expect.stringContaining("Paper covers rock.") });
  });

  it("gives up after 25 seconds, and goes round again only when asked to", async () => {
    const { ada, path } = await seated();
    await ada.walk("rock");
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const waiting = ada.open(`${path}/wait?auto=on`);
    const [ring] = await vi.waitUntil(
      () => timers.mock.calls.find(([, delay]) => delay === 25_000),
      20_000,
    );
    ring();
    expect((await waiting).response.headers.get("refresh")).toMatch(/^1; url=.*\/wait\?.*auto=on$/);
  });
});

describe("a result", () => {
  it("reaches each record and the quests once, even after a crash that missed it", async () => {
    const { ada, sam, data, path, recordOf } = await seated();
    await ada.walk("rock");
    const uncredited = filesIn(data)["seekers/ada.json"] ?? "";
    await moveIn(sam, path, "lizard");
    expect([recordOf("ada").matches.tallies, recordOf("sam").matches.tallies]).toEqual([
      [{ game: "rpsls", finished: 1, won: 1 }],
      [{ game: "rpsls", finished: 1, won: 0 }],
    ]);

    writeFileSync(join(data, "seekers/ada.json"), uncredited);
    await Promise.all(["/", "/quests", "/play/rpsls", "/"].map((one) => ada.send(one)));
    expect((await ada.open("/quests")).text).toContain("Win 1/2");
    expect(recordOf("ada").matches).toMatchObject({ open: [], tallies: [{ won: 1 }] });
  });

  it("comes of resigning, which asks first, and is followed by one rematch with the seats swapped", async () => {
    const { ada, sam, path } = await seated("5");
    expect((await sam.press("command", "resign")).title).toMatch(/^Give up/);
    expect(statusOn(await ada.open(path))).toBe("Your turn.");
    await sam.press("command", "resign");
    expect(statusOn(await ada.open(path))).toBe("Sam resigned. You won!");

    const pages = await Promise.all([
      ada.press("command", "rematch"),
      sam.press("command", "rematch"),
    ]);
    const [next, other] = pages.map(({ response }) => new URL(response.url).pathname);
    expect([next === other, next === path]).toEqual([true, false]);
    const page = await ada.open(next ?? "");
    expect([statusOn(page), page.first("h1")?.text]).toEqual(["Your turn.", "Round 1, best of 5"]);
    expect(page.first("ul", { class: "players" })?.text).toBe("Amber: Sam Teal: Ada (you)");
  });

  it("never comes of a match that is abandoned, which expires and is cleared away", async () => {
    const { ada, path, store, recordOf } = await seated();
    const { action, fields } = ada.page.form("move", "rock");
    daysPass(8);
    expect(statusOn(await ada.open(action, fields))).toContain("expired");
    await ada.open("/");
    expect(recordOf("ada").matches).toMatchObject({ open: [], tallies: [] });
    await sweepMatches(store);
    expect((await ada.open(path)).status).toBe(200);
    vi.setSystemTime(Date.now() + 90 * DAY_MS);
    await sweepMatches(store);
    expect((await ada.open(path)).status).toBe(404);
  });
});

describe("the admin", () => {
  it("finds matches in the results", async () => {
    const { ada, sam, address } = await seated();
    await Promise.all([ada.walk("rock"), sam.walk("lizard")]);
    const { html } = await (await signedIn(address)).open("/admin/results.csv");
    expect(html.split("\r\n").slice(1, -1)).toEqual([
      "Ada,,rpsls,won 1 of 1,,,,,,,,,",
      "Sam,,rpsls,won 0 of 1,,,,,,,,,",
    ]);
  });

  it("can hide a game for two, and its matches go on when it is shown again", async () => {
    const { ada, address, path } = await seated();
    const admin = await signedIn(address);
    const hide = (hidden: string) =>
      admin.open("/admin/games/rpsls/visibility", { token: admin.page.token, hidden });
    await hide("yes");
    expect((await ada.open("/")).html).not.toContain("/play/rpsls");
    for (const hidden of ["/play/rpsls", path]) expect((await ada.open(hidden)).status).toBe(404);
    await hide("no");
    expect(statusOn(await ada.open(path))).toBe("Your turn.");
  });
});

describe("a match", () => {
  it("keeps no trace of a seeker who is deleted", async () => {
    const { ada, address, data, path, recordOf } = await seated();
    const { id } = recordOf("sam");
    const admin = await signedIn(address);
    await admin.open(`/admin/seekers/${id}/delete`, { token: admin.page.token, confirm: "yes" });
    expect(
      Object.values(filesIn(data)).filter((text) => text.includes('"Sam"') || text.includes(id)),
    ).toEqual([]);
    expect((await ada.open(path)).text).toContain("A former seeker");
  });

  it("keeps no name of a seeker whose damaged save is deleted", async () => {
    const { address, data } = await seated();
    writeFileSync(join(data, "seekers/sam.json"), "{");
    const admin = await signedIn(address);
    await admin.open("/admin/damaged/delete", {
      token: admin.page.token,
      key: "sam",
      confirm: "yes",
    });
    expect(Object.values(filesIn(data)).filter((text) => text.includes('"Sam"'))).toEqual([]);
  });

  it("that is damaged is left alone, and stops no other", async () => {
    const { ada, data, path } = await seated();
    writeFileSync(join(data, `${path}.json`), "{");
    expect([(await ada.open(path)).status, (await ada.open("/")).status]).toEqual([409, 200]);
    expect(await challenge(ada, "rpsls")).toMatch(/^\/matches\//);
    expect(readFileSync(join(data, `${path}.json`), "utf8")).toBe("{");
  });

  it.each([{ rival: "<b>" }, { seat: "2" }, { "best-of": "4" }])(
    "is not made of the form %j",
    async (fields) => {
      const { seeker, data } = await startArena();
      const ada = await seeker("Ada");
      const before = filesIn(data);
      await challenge(ada, "rpsls", fields);
      expect([ada.page.status, filesIn(data)]).toEqual([400, before]);
    },
  );
});
