import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_GAMES } from "../../src/catalogue/registry.js";
import { CAVERN_TRAP, CAVERN_WIN } from "../support/cavern.js";
import type { Client, Page } from "../support/client.js";
import { themedMaze } from "../support/games.js";
import type { TestSite } from "../support/site.js";
import { send } from "../support/teachers.js";
import { awkwardBook, bigMaze, book, duel, lockedMaze, quiz, vault } from "./example-games.js";
import { dialog, story } from "./example-stories.js";

export const EXAMPLE_GAMES = [
  ...BUILT_IN_GAMES,
  bigMaze,
  lockedMaze,
  book,
  awkwardBook,
  quiz,
  vault,
  duel,
  story,
  dialog,
  ...["museum", "space", "garden", "castle"].map(themedMaze),
];

/** Reaches one kind of page on a fresh site that serves `EXAMPLE_GAMES`. */
export type Example = (site: TestSite) => Promise<Page>;

const CAVERN = "/play/oop-cavern";
const LONGEST_NAME = "W".repeat(32);
const RAMBLE = "west west west north north west west west south south south south east east east";

function asGuest(next: (guest: Client) => Promise<Page>): Example {
  return async (site) => {
    const guest = site.client();
    await send(guest, "/guest");
    return next(guest);
  };
}

/** The page that a seeker sees after these moves, and whatever they do next. */
function playing(game: string, moves = "", next?: (seeker: Client) => Promise<Page>): Example {
  return async (site) => {
    const seeker = await site.playing(game);
    if (moves) await seeker.walk(moves);
    return next ? next(seeker) : seeker.page;
  };
}

/** The page of a themed maze that lies beyond the questions with these answers. */
function answering(theme: string, ...answers: Record<string, string>[]): Example {
  return playing(theme, "east", async (seeker) => {
    for (const answer of answers) {
      const { action, fields } = seeker.page.formWith("*", { name: "answer" });
      await seeker.open(action, { ...fields, ...answer });
      await seeker.walk("east");
    }
    return seeker.page;
  });
}

const SINGLE = { answer: "7/8" };
const SEVERAL = { answer: "2", "answer-3": "4" };
const PAIRS = { answer: "one", "answer-2": "two" };

function joining(seeker: string): Example {
  return async (site) => {
    const stranger = site.client();
    return stranger.open("/join", { token: (await stranger.open("/")).token, seeker });
  };
}

/** Every kind of page. A page that is added here is held to every check in `pages.test.ts`. */
export const EXAMPLES: Readonly<Record<string, Example>> = {
  "the front door": (site) => site.client().open("/"),
  "the front door, on the way to a game": (site) => site.client().open(CAVERN),
  "a guest's game": asGuest((guest) => guest.open(CAVERN)),
  "a guest taking a name": asGuest((guest) => guest.open("/join?next=oop-cavern")),
  "a game with the secret words above it": async (site) =>
    send(site.client(), "/join", { seeker: LONGEST_NAME, next: "oop-cavern" }),
  "a name that will not do": joining(`${LONGEST_NAME}W`),
  "a name that is taken": async (site) => {
    await site.client().join("Sam");
    return joining("Sam")(site);
  },
  "the resume form": (site) => site.client().open("/resume"),
  "an unknown name": (site) => site.client().resume("Nobody", "one two three"),
  "the secret words": joining(LONGEST_NAME),
  "the games, some under way": playing("oop-cavern", CAVERN_WIN, async (seeker) => {
    await seeker.open("/play/light-switch");
    await seeker.walk("switch-on");
    await seeker.open("/play/book");
    await seeker.walk("lose");
    return seeker.open("/");
  }),

  "the cavern's mouth": playing("oop-cavern"),
  "a lesson": playing("oop-cavern", "south"),
  "a trap": playing("oop-cavern", CAVERN_TRAP),
  "deep in the cavern": playing(
    "oop-cavern",
    `${CAVERN_TRAP} south west south east east north east east south south west west`,
  ),
  "the cavern won": playing("oop-cavern", CAVERN_WIN),
  "a wall": playing("oop-cavern", "", (seeker) =>
    seeker.open(`${CAVERN}?notice=refused&move=west`),
  ),
  "a stale move": playing("oop-cavern", "", (seeker) => seeker.open(`${CAVERN}?notice=stale`)),
  "restart asking first": playing("oop-cavern", "", (seeker) => seeker.press("command", "restart")),
  "a blank notebook": playing("oop-cavern", "", (seeker) => seeker.open(`${CAVERN}/notebook`)),
  "a full notebook": playing("oop-cavern", CAVERN_WIN, (seeker) =>
    seeker.open(`${CAVERN}/notebook`),
  ),
  "behind the scenes, before any move": playing("light-switch", "", (seeker) =>
    seeker.open("/play/light-switch/code"),
  ),
  "behind the scenes of a trap": playing("oop-cavern", CAVERN_TRAP, (seeker) =>
    seeker.open(`${CAVERN}/code`),
  ),
  "a big maze": playing("big-maze", RAMBLE),
  "locked doors": playing("locked-maze"),
  "the light switch": playing("light-switch", "switch-on"),
  "a book": playing("book"),
  "a book lost": playing("book", "lose"),
  "a book ended": playing("book", "end"),
  "an awkward book": playing("awkward-book"),
  "a sheet of counters, and rolled dice": playing("duel", "draw"),
  "a story": playing("story"),
  "a story with too much typed": playing("story", "", (seeker) =>
    seeker.press("move", "sign", { "answer-2": "Dear diary. ".repeat(200) }),
  ),
  "a story ended, with a move still on offer": playing("story", "sign"),
  "a story's dialog": playing("dialog"),
  "a question, with a hint and a wrong answer": playing("quiz", "enter", async (seeker) => {
    await seeker.press("command", "hint");
    return seeker.answer("<b>eleven</b>");
  }),
  "an answer left blank": playing("quiz", "enter", (seeker) => seeker.answer("")),
  "a choice with nothing picked": playing("vault", "east", (seeker) => seeker.answer("")),
  "items, with no way on": playing("quiz", "enter", (seeker) => seeker.answer("12")),
  "a spaceship, with tiles and a wrong pick": playing("space", "east", (seeker) =>
    seeker.answer("4/12"),
  ),
  "a museum, with several options to tick": answering("museum", SINGLE),
  "a garden, with pairs": answering("garden", SINGLE, SEVERAL),
  "a castle, won with a score": answering("castle", SINGLE, SEVERAL, PAIRS),
  "the quest log": playing("oop-cavern", "", async (seeker) => {
    await seeker.press("accept", "solid-ground");
    await seeker.press("accept", "side-passages");
    await seeker.walk(CAVERN_WIN);
    return seeker.open("/quests?game=oop-cavern&accepted=solid-ground");
  }),

  "no such page": (site) => site.client().open("/nowhere"),
  "a forged move": playing("oop-cavern", "", (seeker) => seeker.open(CAVERN, { token: "forged" })),
  "a damaged save": async (site) => {
    mkdirSync(join(site.data, "seekers"), { recursive: true });
    writeFileSync(join(site.data, "seekers", "sam.json"), "{");
    return site.client().resume("Sam", "one two three");
  },
};
