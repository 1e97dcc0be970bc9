import type { Adventure } from "../../games/adventure/adventure.js";
import type { PlaceState } from "../../games/adventure/place-state.js";
import { type ObjectiveOptions, VERBS } from "../../quests/objective.js";
import { quote } from "../../text/format.js";
import { nameKey, slug } from "../../text/names.js";
import type { Draft } from "./draft.js";
import type { Setting } from "./settings.js";

const OBJECTIVE = /^(\S+) ?(.*?)(?: [x×](\d+))?$/i;
const MAX_COUNT = 10_000;

/** A target under its proper name, and a label for an author who gave none. */
type Aim = { readonly target: string; readonly label: string } | undefined;

type Titles = ReadonlyMap<string, PlaceState | undefined>;

/** Made when an objective first needs it, since most name a place by its id. */
const titles = new WeakMap<Adventure, Titles>();

/** Reads `VERB TARGET [xCOUNT] [| label]`. In a course there is no `game`. */
export function readObjective(
  setting: Setting,
  game: Adventure | undefined,
  draft: Draft,
): ObjectiveOptions | undefined {
  const { value, line } = setting;
  const [rule = "", ...words] = value.split("|");
  const [, written = "", name = "", figure] =
    OBJECTIVE.exec(rule.trim().replace(/\s+/g, " ")) ?? [];
  const verb = written.toLowerCase();
  const count = figure === undefined ? undefined : Number(figure);

  if (!VERBS.has(verb)) {
    return draft.error(
      line,
      `${quote(written)} is no verb. Begin with one of: ${[...VERBS.keys()].join(", ")}.`,
    );
  }
  if (name === "")
    return draft.error(line, `"${verb}" needs a target. Write its name after the verb.`);
  if (count !== undefined && (count < 1 || count > MAX_COUNT)) {
    return draft.error(line, `A count runs from x1 to x${MAX_COUNT}. Change this one.`);
  }
  const aim = game
    ? aimInGame(verb, name, line, game, draft)
    : aimInCourse(verb, name, line, draft);
  return aim && { verb, count, target: aim.target, label: words.join("|").trim() || aim.label };
}

function aimInCourse(verb: string, name: string, line: number, draft: Draft): Aim {
  if (verb !== "win" && verb !== "finish") {
    return draft.error(
      line,
      `A course has no pages or items, so it cannot use "${verb}". Use win or finish.`,
    );
  }
  const target = slug(name.replace(/\.(md|txt|csv|tsv|twee|html)$/i, ""));
  draft.namedGames.push({ id: target, line });
  return { target, label: `${verb === "win" ? "Win" : "Finish"} ${name}` };
}

function aimInGame(verb: string, name: string, line: number, game: Adventure, draft: Draft): Aim {
  if (verb === "have") {
    const target = draft.items.note(name, line, "named");
    return { target, label: game.hidden.includes(target) ? "Find a secret" : `Find ${target}` };
  }
  if (verb === "win" || verb === "finish") {
    if (slug(name) === game.id || nameKey(name) === nameKey(game.title)) {
      return { target: game.id, label: `${verb === "win" ? "Win" : "Finish"} the game` };
    }
    const mend = `Write "${verb} ${game.id}", or move it to a course: a file with only quests.`;
    return draft.error(line, `A quest in a game's file cannot count ${quote(name)}. ${mend}`);
  }

  const place = findPlace(name.replace(/^#/, ""), game);
  if (!place)
    return draft.error(line, `No page or cell is called ${quote(name)}. Name one that is.`);
  if (verb === "solve" && !place.question) {
    return draft.error(
      line,
      `${quote(place.id)} has no question to solve. Give it one, or write "visit".`,
    );
  }
  const title = place.plain ? place.id : place.title;
  return { target: place.id, label: `${verb === "visit" ? "Visit" : "Solve"} ${title}` };
}

/** By its name or, for a cell, by its title if no other has it. */
function findPlace(name: string, game: Adventure): PlaceState | undefined {
  const named = game.find(name) ?? game.find(name.toUpperCase());
  if (named) return named;
  if (!titles.has(game)) titles.set(game, indexTitles(game));
  return titles.get(game)?.get(nameKey(name));
}

/** A title that two places share names neither. */
function indexTitles({ places }: Adventure): Titles {
  const index = new Map<string, PlaceState | undefined>();
  for (const place of places.values()) {
    if (place.plain) continue;
    for (const key of [place.title, `${place.id}: ${place.title}`].map(nameKey)) {
      index.set(key, index.has(key) ? undefined : place);
    }
  }
  return index;
}
