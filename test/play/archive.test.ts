import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { MAX_OTHER_SAVES_LENGTH } from "../../src/accounts/archive.js";
import { seekers } from "../../src/accounts/seeker.js";
import { Roster } from "../../src/classroom/roster.js";
import { Scope } from "../../src/classroom/scope.js";
import { deleteDamagedSeeker, deleteSeekers } from "../../src/classroom/teacher-actions.js";
import { Context, type IGame, type Store } from "../../src/index.js";
import { addOpenMatch } from "../../src/matches/history.js";
import { backUp, restoreBackup } from "../../src/store/backup/backup.js";
import { FolderBulkStore } from "../../src/store/lowdb/folder-bulk-store.js";
import { MemoryStore } from "../../src/store/memory-store.js";
import { DamagedRecordError, StoreError } from "../../src/store/store.js";
import { keysOf } from "../store/contract.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";
import { newsOf, play } from "../support/player.js";
import { scratchStore, startSite } from "../support/site.js";

/** A ring of four rooms. Its many items make any save too large to stay in the seeker's file. */
function bookOf(id: string): IGame {
  const room = (n: number) => `## Room ${n}\n\nA room.\n\n- [On](#room-${(n + 1) % 4})\n`;
  const items = Array.from({ length: 150 }, (_, n) => `a rather heavy stone number ${n}`);
  const first = `## Door\nadds: ${items.join(", ")}\n\nA door.\n\n- [On](#room-0)\n`;
  const quest = "## Quest: Explorer\nobjective: visit Room 1\n";
  return gameOf([`# Book ${id}\n`, first, ...[0, 1, 2, 3].map(room), quest].join("\n"), id);
}

const [RED, BLUE, GREEN] = ["red", "blue", "green"].map(bookOf);
const QUIET = { error() {}, warn() {} };

const savesOf = async (store: Store) => (await seekers.read(store, "ada")).saves;

/** The places that undo leads back through, from where the seeker stands to the start. */
async function undoAll(store: Store, game: IGame): Promise<string[]> {
  const context = await play(game, "", store);
  const places = [context.state.id];
  while ((await context.undo(context.turn)).status === "taken") places.push(context.state.id);
  return places;
}

const THREE_MOVES = ["Room 2", "Room 1", "Room 0", "Door"];

/** Ada has made three moves in the red book, and gone on to the blue one. */
async function afterTwoBooks() {
  const data = scratchFolder();
  const store = scratchStore(data);
  await play(RED, "on on on", store);
  await play(BLUE, "on", store);
  const pathIn = (folder: string) => join(data, folder, readdirSync(join(data, folder))[0]);
  return { data, store, pathIn };
}

/** The same records as another server sees them, with `before` run ahead of each write. */
function otherServer(store: Store, before: (collection: string) => unknown = () => {}): Store {
  return Object.assign(new MemoryStore(), {
    get: store.get.bind(store),
    delete: store.delete.bind(store),
    list: store.list.bind(store),
    async put(collection, ...rest) {
      await before(collection);
      return store.put(collection, ...rest);
    },
  });
}

describe("the save of another game", () => {
  it("leaves the seeker's file, which still says where they stand", async () => {
    const { data } = await afterTwoBooks();
    const [red, blue] = JSON.parse(filesIn(data)["seekers/ada.json"]).saves;
    expect(red).toEqual({
      game: "red",
      archived: true,
      turn: 3,
      mark: expect.objectContaining({ place: "Room 2" }),
      results: [],
    });
    expect(blue.run.progress.play.at).toBe("Room 0");
  });

  it("stays while it is small, and the latest have the room", async () => {
    const store = new MemoryStore();
    const text = "# Tiny\n\n## One\n\nText.\n\n- [On](#two)\n\n## Two\n\nThe end.\n";
    for (let n = 0; n < 20; n++) await play(gameOf(text, `tiny-${n}`), "on", store);
    const others = (await savesOf(store)).slice(0, -1);
    const whole = others.filter(({ archived }) => !archived);
    expect(whole.length).toBeGreaterThan(2);
    expect(whole).toEqual(others.slice(-whole.length));
    expect(whole.map((save) => JSON.stringify(save)).join("").length).toBeLessThanOrEqual(
      MAX_OTHER_SAVES_LENGTH,
    );
  });

  it("is neither read nor written by a move, or by the board after it", async () => {
    const { store } = await afterTwoBooks();
    const roster = new Roster(store, QUIET);
    await roster.all();
    const spies = [vi.spyOn(store, "get"), vi.spyOn(store, "put")];
    await play(BLUE, "on on", store);
    const [{ runs }] = await roster.all();
    expect(runs).toMatchObject([
      { game: "red", place: "Room 2", moves: 3 },
      { game: "blue", place: "Room 2", moves: 3 },
    ]);
    const collections = spies.flatMap((spy) => spy.mock.calls.map(([collection]) => collection));
    expect(new Set(collections)).toEqual(new Set(["seekers"]));
  });

  it("is archived when a match begins", async () => {
    const { store } = await afterTwoBooks();
    await addOpenMatch(store, await seekers.read(store, "ada"), "0123456789abcdef");
    expect((await savesOf(store)).map(({ archived }) => archived)).toEqual([true, true]);
    expect(await undoAll(store, BLUE)).toEqual(["Room 0", "Door"]);
  });

  it("is shown on the home page and in the quest log, with no undo history read", async () => {
    const site = await startSite([RED, BLUE]);
    const ada = await site.playing("red");
    await ada.walk("on on on");
    const questsOf = async () =>
      (await ada.open("/quests")).first("*", { "data-quest": "Explorer" }).text;
    const quests = await questsOf();
    await ada.open("/play/blue");
    await ada.walk("on");
    const [files, get] = [filesIn(site.data), vi.spyOn(site.store, "get")];
    expect((await ada.open("/")).text).toContain("Room 2");
    expect(await questsOf()).toBe(quests);
    expect(get.mock.calls.map(([collection]) => collection)).not.toContain("undo");
    expect((await ada.open("/play/red")).buttons("command")).toContain("undo");
    expect(filesIn(site.data)).toEqual(files);
    expect((await ada.press("command", "undo")).state).toBe("Room 1");
  });

  it("comes back from a backup, with its undo", async () => {
    const { data } = await afterTwoBooks();
    const [file, copy] = [join(scratchFolder(), "site.jsonl"), scratchFolder()];
    await backUp(new FolderBulkStore(data), file, () => {});
    await restoreBackup(file, new FolderBulkStore(copy), () => {});
    expect(await undoAll(scratchStore(copy), RED)).toEqual(THREE_MOVES);
  });

  it("is archived whole from a record of version 1", async () => {
    const saves = [];
    for (const game of [RED, BLUE]) {
      const alone = new MemoryStore();
      await play(game, "on on on", alone);
      saves.push(...(await savesOf(alone)));
    }
    const store = scratchStore();
    await play(GREEN, "on", store);
    const { recordKey: _, ...record } = await seekers.read(store, "ada");
    await store.put("seekers", "ada", { ...record, version: 1, saves }, 1);

    await play(GREEN, "on", store);
    expect((await savesOf(store)).map(({ archived }) => archived)).toEqual([true, true, undefined]);
    expect(await undoAll(store, RED)).toEqual(THREE_MOVES);
    expect(await undoAll(store, BLUE)).toEqual(THREE_MOVES);
  });
});

describe("changing games", () => {
  it("plays as each game alone does, whichever write a crash comes before", async () => {
    const games = [RED, BLUE, GREEN];
    const step = fc.record({
      index: fc.nat(games.length - 1),
      isUndo: fc.boolean(),
      writesBeforeCrash: fc.nat(5),
    });
    const act = async (store: Store, index: number, isUndo: boolean) => {
      const context = await play(games[index], "", store);
      await (isUndo ? context.undo(context.turn) : context.move({ id: "on" }, context.turn));
    };
    const property = fc.asyncProperty(fc.array(step, { size: "medium" }), async (steps) => {
      const [store, alone] = [new MemoryStore(), games.map(() => new MemoryStore())];
      for (let { index, isUndo, writesBeforeCrash } of steps) {
        const crashing = otherServer(store, () => {
          if (writesBeforeCrash-- === 0) throw new StoreError("Crashed.");
        });
        await act(crashing, index, isUndo).then(
          () => act(alone[index], index, isUndo),
          (error) => expect(error.message).toBe("Crashed."),
        );
      }
      for (const [index, game] of games.entries()) {
        expect(await undoAll(store, game)).toEqual(await undoAll(alone[index], game));
      }
    });
    await fc.assert(property, { numRuns: 15 });
  });

  it.each(["saves", "undo", "seekers"])(
    "loses nothing when a server is overtaken just before it writes to %s",
    async (delayed) => {
      const store = new MemoryStore();
      await play(RED, "on", store);
      const overtake = vi.fn().mockImplementationOnce(async () => {
        await play(RED, "on on", store);
        await play(GREEN, "on", store);
      });
      await play(
        BLUE,
        "on",
        otherServer(store, (name) => name === delayed && overtake()),
      );
      expect(await undoAll(store, RED)).toEqual(THREE_MOVES);
      expect(await undoAll(store, BLUE)).toEqual(["Room 0", "Door"]);
    },
  );

  it("writes over a later archive, once an older copy of the seeker's file is put back", async () => {
    const store = scratchStore();
    await play(RED, "on", store);
    const file = store.locate("seekers", "ada");
    const older = readFileSync(file);
    await play(RED, "on on", store);
    await play(BLUE, "on", store);
    writeFileSync(file, older);
    await play(BLUE, "on", store);
    expect(await undoAll(store, RED)).toEqual(["Room 0", "Door"]);
  });
});

describe("a damaged archive", () => {
  it("stops only its own game, until it is mended", async () => {
    const site = await startSite([RED, BLUE]);
    const ada = await site.playing("red");
    await ada.walk("on");
    await play(BLUE, "on", site.store);
    const file = join(site.data, "saves", readdirSync(join(site.data, "saves"))[0]);
    const text = readFileSync(file);
    writeFileSync(file, "{");

    for (const path of ["/", "/quests"]) expect((await ada.open(path)).status).toBe(200);
    expect((await ada.open("/play/red")).text).toContain("This save cannot be opened");
    expect(site.log.join()).toContain(file);
    await expect(play(RED, "", site.store)).rejects.toThrow(DamagedRecordError);
    await play(BLUE, "on", site.store);
    const roster = new Roster(site.store, QUIET);
    expect((await roster.all())[0].runs[0]).toMatchObject({ game: "red", place: "Room 0" });
    writeFileSync(file, text);
    await play(BLUE, "on", site.store);
    expect((await roster.all())[0].runs[0]).toMatchObject({ game: "red", moves: 1 });
  });

  it("is not written over, and the save stays in the seeker's file", async () => {
    const { store, pathIn } = await afterTwoBooks();
    const file = pathIn("saves");
    await play(RED, "on", store);
    writeFileSync(file, "{");
    await play(BLUE, "on", store);
    expect(readFileSync(file, "utf8")).toBe("{");
    expect(await undoAll(store, RED)).toEqual(["Room 3", ...THREE_MOVES]);
  });

  it("costs only the undo, if its history is deleted", async () => {
    const { store, pathIn } = await afterTwoBooks();
    rmSync(pathIn("undo"));
    expect(await undoAll(store, RED)).toEqual(["Room 2"]);
  });

  it("begins its game anew if it is deleted, and says so", async () => {
    const { store, pathIn } = await afterTwoBooks();
    rmSync(pathIn("saves"));
    const context = await play(RED, "", store);
    expect([context.state.id, context.turn]).toEqual(["Door", 3]);
    expect(newsOf(context)).toContain("cannot be found");
  });
});

describe("deleting a seeker", () => {
  it.each(["whole", "damaged"])(
    "whose record is %s takes their archives, and no others",
    async (state) => {
      const { data, store, pathIn } = await afterTwoBooks();
      writeFileSync(pathIn("undo"), "{");
      const before = Object.keys(filesIn(data));
      for (const game of [RED, BLUE]) {
        await (await Context.restore({ store, game, seeker: "Sam" })).move({ id: "on" }, 0);
      }
      const sams = Object.keys(filesIn(data)).filter((name) => !before.includes(name));
      expect(sams).toHaveLength(3);

      if (state === "whole") await deleteSeekers(store, [await seekers.read(store, "ada")]);
      else {
        writeFileSync(store.locate("seekers", "ada"), "{");
        await deleteDamagedSeeker(
          store,
          new Scope({ roster: new Roster(store, QUIET) }, "admin"),
          "ada",
        );
      }
      expect(Object.keys(filesIn(data))).toEqual(sams);
    },
  );

  it("takes the archives that another server writes just too late", async () => {
    const store = new MemoryStore();
    await play(RED, "on", store);
    const ada = await seekers.read(store, "ada");
    const slow = otherServer(store, (name) => name === "saves" && deleteSeekers(store, [ada]));
    expect(await (await play(BLUE, "", slow)).move({ id: "on" }, 0)).toEqual({ status: "stale" });
    for (const name of ["seekers", "saves", "undo"]) expect(await keysOf(store, name)).toEqual([]);
  });
});
