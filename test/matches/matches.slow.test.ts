import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Quest } from "../../src/index.js";
import { deleteOldMatches } from "../../src/matches/cleanup.js";
import { MAX_OPEN_MATCHES } from "../../src/matches/history.js";
import { DAY_MS } from "../../src/matches/match.js";
import { signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { filesIn } from "../support/files.js";
import {
  createMatchAs,
  matchStatusOn,
  playMatchMove,
  startMatchSite,
  takeSeat,
} from "../support/matches.js";

const TWO_WINS = new Quest({
  name: "Two",
  objectives: [{ verb: "win", target: "rpsls", count: 2, label: "Win" }],
});

async function startSeatedMatch(bestOf = "1") {
  const site = await startMatchSite([TWO_WINS]);
  const [ada, sam] = [await site.seeker("Ada"), await site.seeker("Sam")];
  await ada.open("/quests");
  await ada.press("accept", "two");
  const path = await createMatchAs(ada, "rpsls", { "best-of": bestOf });
  await takeSeat(sam, path);
  await ada.open(path);
  const recordOf = (key: string) => JSON.parse(filesIn(site.data)[`seekers/${key}.json`] ?? "");
  return { ...site, ada, sam, path, recordOf };
}

function advanceDays(days: number): void {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
}

describe("taking a seat", () => {
  it("succeeds for only one of several seekers who ask at once", async () => {
    const { seeker, data } = await startMatchSite();
    const path = await createMatchAs(await seeker("Ada"), "rpsls");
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

  it("works by link for an unlisted match, and takes a new visitor through sign-in", async () => {
    const { seeker, address } = await startMatchSite();
    const ada = await seeker("Ada");
    const path = await createMatchAs(ada, "rpsls", { rival: "invited" });
    expect(ada.page.first("a", { id: "invitation" })?.text).toBe(address + path);
    expect((await (await seeker("Kim")).open("/play/rpsls")).html).not.toContain(path);

    const sam = new Client(address);
    const link = (await sam.open(path)).first("a", { class: "button primary" })?.attribute("href");
    const { action, fields } = (await sam.open(link ?? "")).formWith("input", { name: "seeker" });
    expect(
      (await sam.open(action, { ...fields, seeker: "Sam" })).first("a", { href: path }),
    ).toBeDefined();
    expect(matchStatusOn(await takeSeat(sam, path))).toBe("Your turn.");
  });

  it("is refused at the limit of open matches, until one is called off", async () => {
    const ada = await (await startMatchSite()).seeker("Ada");
    let path = "";
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) path = await createMatchAs(ada, "rpsls");
    await createMatchAs(ada, "rpsls");
    expect([ada.page.status, ada.page.text]).toEqual([
      422,
      expect.stringContaining("10 matches open"),
    ]);
    await ada.open(path);
    await ada.press("command", "resign");
    expect(matchStatusOn(await ada.press("command", "resign"))).toBe("This match was called off.");
    expect(await createMatchAs(ada, "rpsls")).toMatch(/^\/matches\//);
  });
});

describe("making a match", () => {
  it("by sending the form twice makes only one", async () => {
    const { seeker, data } = await startMatchSite();
    const ada = await seeker("Ada");
    const { action, fields } = (await ada.open("/play/rpsls")).formWith("input", { name: "nonce" });
    await Promise.all([ada.send(action, fields), ada.send(action, fields)]);
    expect(Object.keys(filesIn(join(data, "matches")))).toHaveLength(1);
  });

  it("and calling it off, many times over, keeps only the latest ten records", async () => {
    const { seeker, data } = await startMatchSite();
    const ada = await seeker("Ada");
    for (let count = 0; count < 13; count++) {
      await ada.open(await createMatchAs(ada, "rpsls"), {
        token: ada.page.token,
        command: "resign",
        confirm: "yes",
      });
    }
    expect(Object.keys(filesIn(join(data, "matches")))).toHaveLength(10);
  });

  it("and calling it off just as a rival joins does not resign it", async () => {
    const { seeker } = await startMatchSite();
    const ada = await seeker("Ada");
    const path = await createMatchAs(ada, "rpsls");
    await ada.press("command", "resign");
    await takeSeat(await seeker("Sam"), path);
    expect(matchStatusOn(await ada.press("command", "resign"))).toBe("Your turn.");
  });

  it("is possible again once open ones have expired", async () => {
    const { seeker } = await startMatchSite();
    const [ada, sam] = [await seeker("Ada"), await seeker("Sam")];
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) await createMatchAs(ada, "rpsls");
    advanceDays(8);
    expect((await takeSeat(ada, await createMatchAs(sam, "rpsls"))).status).toBe(200);
  });
});

describe("a rematch", () => {
  async function finishMatch() {
    const match = await startSeatedMatch();
    await Promise.all([match.ada.walk("rock"), match.sam.walk("lizard")]);
    const ask = async (client: Client) => {
      await client.open(match.path);
      return client.press("command", "rematch");
    };
    return { ...match, ask };
  }

  it("can be asked for again after it was called off", async () => {
    const { ada, sam, ask } = await finishMatch();
    await ask(ada);
    await ada.press("command", "resign");
    await ada.press("command", "resign");
    expect(matchStatusOn(await ask(sam))).toBe("Waiting for a second player.");
    expect(matchStatusOn(await ask(ada))).toBe("Your turn.");
  });

  it("is not shown to the rival if the seeker has too many open matches", async () => {
    const { ada, ask } = await finishMatch();
    for (let count = 0; count < MAX_OPEN_MATCHES; count++) await createMatchAs(ada, "rpsls");
    const page = await ask(ada);
    expect([page.status, matchStatusOn(page)]).toEqual([409, "You won!"]);
  });
});

describe("a throw", () => {
  it("is not stale when the rival throws at the same instant", async () => {
    const { ada, sam, path } = await startSeatedMatch();
    const pages = await Promise.all([ada.walk("rock"), sam.walk("lizard")]);
    expect(pages.map(({ response }) => new URL(response.url).search)).toEqual(["", ""]);
    expect(await ada.open(path)).toMatchObject({
      ending: "win",
      text: expect.stringContaining("Rock crushes lizard."),
    });
    expect([(await sam.open(path)).ending, matchStatusOn(sam.page)]).toEqual(["lose", "Ada won."]);
  });

  it("cannot be changed, by an old form or a new one", async () => {
    const { ada, sam } = await startSeatedMatch();
    const { action, fields } = ada.page.form("move", "paper");
    await ada.walk("rock");
    expect((await ada.open(action, fields)).text).toContain("no move was made");
    expect((await ada.open(action, { ...fields, turn: "1" })).text).toContain("cannot be changed");
    expect((await sam.walk("scissors")).text).toContain("Rock crushes scissors.");
  });

  it("does not affect any page that the rival or a spectator sees", async () => {
    const { ada, sam, seeker, path, data } = await startSeatedMatch();
    const spectator = await seeker("Kim");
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
    const readPages = () =>
      Promise.all(
        [sam, spectator].flatMap((client) =>
          paths.map(async (one) => {
            const { html, token } = await client.send(one);
            return html.replaceAll(token, "");
          }),
        ),
      );

    const asRock = await readPages();
    writeFileSync(file, saved.replace('"rock"', '"spock"'));
    expect((await ada.open(path)).text).toContain("You threw Spock.");
    expect(await readPages()).toEqual(asRock);
  });

  it("by a spectator is refused, as are resigning and a rematch", async () => {
    const { seeker, path, data } = await startSeatedMatch();
    const kim = await seeker("Kim");
    const before = filesIn(data);
    expect((await kim.open(path)).buttons()).toEqual([]);
    for (const fields of [
      { move: "rock" },
      { command: "resign", confirm: "yes" },
      { command: "rematch" },
    ]) {
      expect((await kim.open(path, { token: kim.page.token, turn: "0", ...fields })).status).toBe(
        403,
      );
    }
    expect(filesIn(data)).toEqual(before);
  });

  it("by the computer is saved before the seeker can throw", async () => {
    const { seeker, data } = await startMatchSite();
    const ada = await seeker("Ada");
    const path = await createMatchAs(ada, "rpsls", { rival: "random", "best-of": "3" });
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
    expect(matchStatusOn(ada.page)).toBe("You won!");
  });
});

describe("waiting for a move", () => {
  it("shows whose turn it is in the list of games, and holds a request until the rival moves", async () => {
    const { ada, sam, path } = await startSeatedMatch("3");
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

  it("ends after 25 seconds, and starts again by itself with auto=on", async () => {
    const { ada, path } = await startSeatedMatch();
    await ada.walk("rock");
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const waiting = ada.open(`${path}/wait?auto=on`);
    const [onTimeout] = await vi.waitUntil(
      () => timers.mock.calls.find(([, delay]) => delay === 25_000),
      20_000,
    );
    onTimeout();
    expect((await waiting).response.headers.get("refresh")).toMatch(/^1; url=.*\/wait\?.*auto=on$/);
  });
});

describe("a result", () => {
  it("is credited once to each seeker and their quests, even after a crash", async () => {
    const { ada, sam, data, path, recordOf } = await startSeatedMatch();
    await ada.walk("rock");
    const uncredited = filesIn(data)["seekers/ada.json"] ?? "";
    await playMatchMove(sam, path, "lizard");
    expect([recordOf("ada").matches.tallies, recordOf("sam").matches.tallies]).toEqual([
      [{ game: "rpsls", finished: 1, won: 1 }],
      [{ game: "rpsls", finished: 1, won: 0 }],
    ]);

    writeFileSync(join(data, "seekers/ada.json"), uncredited);
    await Promise.all(["/", "/quests", "/play/rpsls", "/"].map((one) => ada.send(one)));
    expect((await ada.open("/quests")).text).toContain("Win 1/2");
    expect(recordOf("ada").matches).toMatchObject({ open: [], tallies: [{ won: 1 }] });
  });

  it("follows a confirmed resignation, and allows one rematch with the seats swapped", async () => {
    const { ada, sam, path } = await startSeatedMatch("5");
    expect((await sam.press("command", "resign")).title).toMatch(/^Give up/);
    expect(matchStatusOn(await ada.open(path))).toBe("Your turn.");
    await sam.press("command", "resign");
    expect(matchStatusOn(await ada.open(path))).toBe("Sam resigned. You won!");

    const pages = await Promise.all([
      ada.press("command", "rematch"),
      sam.press("command", "rematch"),
    ]);
    const [next, other] = pages.map(({ response }) => new URL(response.url).pathname);
    expect([next === other, next === path]).toEqual([true, false]);
    const page = await ada.open(next ?? "");
    expect([matchStatusOn(page), page.first("h1")?.text]).toEqual([
      "Your turn.",
      "Round 1, best of 5",
    ]);
    expect(page.first("ul", { class: "players" })?.text).toBe("Amber: Sam Teal: Ada (you)");
  });

  it("is not given for an abandoned match, which expires and is later deleted", async () => {
    const { ada, path, store, recordOf } = await startSeatedMatch();
    const { action, fields } = ada.page.form("move", "rock");
    advanceDays(8);
    expect(matchStatusOn(await ada.open(action, fields))).toContain("expired");
    await ada.open("/");
    expect(recordOf("ada").matches).toMatchObject({ open: [], tallies: [] });
    await deleteOldMatches(store);
    expect((await ada.open(path)).status).toBe(200);
    vi.setSystemTime(Date.now() + 90 * DAY_MS);
    await deleteOldMatches(store);
    expect((await ada.open(path)).status).toBe(404);
  });
});

describe("the admin", () => {
  it("finds match results in results.csv", async () => {
    const { ada, sam, address } = await startSeatedMatch();
    await Promise.all([ada.walk("rock"), sam.walk("lizard")]);
    const { html } = await (await signedIn(address)).open("/admin/results.csv");
    expect(html.split("\r\n").slice(1, -1)).toEqual([
      "Ada,,rpsls,won 1 of 1,,,,,,,,,",
      "Sam,,rpsls,won 0 of 1,,,,,,,,,",
    ]);
  });

  it("can hide a game for two, and its matches go on when it is shown again", async () => {
    const { ada, address, path } = await startSeatedMatch();
    const admin = await signedIn(address);
    const hide = (hidden: string) =>
      admin.open("/admin/games/rpsls/visibility", { token: admin.page.token, hidden });
    await hide("yes");
    expect((await ada.open("/")).html).not.toContain("/play/rpsls");
    for (const hidden of ["/play/rpsls", path]) expect((await ada.open(hidden)).status).toBe(404);
    await hide("no");
    expect(matchStatusOn(await ada.open(path))).toBe("Your turn.");
  });
});

describe("a match", () => {
  it("keeps no trace of a seeker who is deleted", async () => {
    const { ada, address, data, path, recordOf } = await startSeatedMatch();
    const { id } = recordOf("sam");
    const admin = await signedIn(address);
    await admin.open(`/admin/seekers/${id}/delete`, { token: admin.page.token, confirm: "yes" });
    expect(
      Object.values(filesIn(data)).filter((text) => text.includes('"Sam"') || text.includes(id)),
    ).toEqual([]);
    expect((await ada.open(path)).text).toContain("A former seeker");
  });

  it("keeps no name of a seeker whose damaged save is deleted", async () => {
    const { address, data } = await startSeatedMatch();
    writeFileSync(join(data, "seekers/sam.json"), "{");
    const admin = await signedIn(address);
    await admin.open("/admin/damaged/delete", {
      token: admin.page.token,
      key: "sam",
      confirm: "yes",
    });
    expect(Object.values(filesIn(data)).filter((text) => text.includes('"Sam"'))).toEqual([]);
  });

  it("that is damaged is not overwritten, and does not block new matches", async () => {
    const { ada, data, path } = await startSeatedMatch();
    writeFileSync(join(data, `${path}.json`), "{");
    expect([(await ada.open(path)).status, (await ada.open("/")).status]).toEqual([409, 200]);
    expect(await createMatchAs(ada, "rpsls")).toMatch(/^\/matches\//);
    expect(readFileSync(join(data, `${path}.json`), "utf8")).toBe("{");
  });

  it.each([{ rival: "<b>" }, { seat: "2" }, { "best-of": "4" }])(
    "is not created from a form with the invalid field %j",
    async (fields) => {
      const { seeker, data } = await startMatchSite();
      const ada = await seeker("Ada");
      const before = filesIn(data);
      await createMatchAs(ada, "rpsls", fields);
      expect([ada.page.status, filesIn(data)]).toEqual([400, before]);
    },
  );
});
