import type { Client, Page } from "../support/client.js";
import { createMatchAs, playMatchMove, type startMatchSite, takeSeat } from "../support/matches.js";

type Arena = Awaited<ReturnType<typeof startMatchSite>>;

const OPENING = "e2 e8 e3 e7 e4 e6 e3h d6v c5h";

/** The page that Ada sees in a match against Sam, after whatever they do next. */
function inMatch(
  game: string,
  fields: Record<string, string>,
  next?: (ada: Client, sam: Client, path: string) => Promise<Page>,
) {
  return async ({ seeker }: Arena) => {
    const [ada, sam] = [await seeker("Ada"), await seeker("W".repeat(32))];
    const path = await createMatchAs(ada, game, fields);
    await takeSeat(sam, path);
    await ada.open(path);
    return next ? next(ada, sam, path) : ada.page;
  };
}

/** Every kind of page of a game for two. */
export const MATCH_EXAMPLES: Readonly<Record<string, (arena: Arena) => Promise<Page>>> = {
  "the games, with a turn waiting": inMatch("rpsls", {}, (ada) => ada.open("/")),
  "a hall, with a fault": inMatch("quoridor", {}, async (ada, sam) => {
    await createMatchAs(sam, "quoridor");
    await createMatchAs(ada, "quoridor", { moves: "e2 e2" });
    return ada.page;
  }),
  "an invitation": async ({ seeker }) => {
    const ada = await seeker("Ada");
    await createMatchAs(ada, "rpsls");
    return ada.page;
  },
  "a second round": inMatch("rpsls", {}, async (ada, sam, path) => {
    await ada.walk("spock");
    await sam.walk("scissors");
    await sam.walk("rock");
    return ada.open(path);
  }),
  "a match lost": inMatch("rpsls", { "best-of": "1" }, async (ada, sam, path) => {
    await sam.walk("lizard");
    return playMatchMove(ada, path, "paper");
  }),
  "resigning asking first": inMatch("rpsls", {}, (ada) => ada.press("command", "resign")),
  "a board, with a move that is refused": inMatch(
    "quoridor",
    { seat: "1", moves: OPENING },
    (ada) => ada.answer("a1"),
  ),
  "a board, waiting": inMatch("quoridor", { moves: OPENING }),
  "a board, stepped through": inMatch("quoridor", { moves: OPENING }, async (ada, _sam, path) => {
    await ada.press("command", "resign");
    await ada.press("command", "resign");
    return ada.open(`${path}?after=7`);
  }),
};
