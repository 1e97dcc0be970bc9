import { answerAt, type Condition, type Model, type Place } from "./model.js";

/** The file that an author would write for a model. */
export function markdownOf(model: Model): string {
  const { start, places, columns } = model;
  const cover = columns ? `# Maze\n\n${drawingOf(model, columns)}` : `# Book\nstart: ${start}`;
  const sections = places.filter(({ described }) => described);
  return [cover, ...sections.map((place) => sectionOf(place, !columns))].join("\n\n");
}

function sectionOf(place: Place, isPage: boolean): string {
  const { id, question, ending, aside, ways } = place;
  const settings = {
    requires: place.requires.join(", "),
    "excluded by": place.excludedBy.join(", "),
    adds: place.adds.join(", "),
    "adds once": place.addsOnce.join(", "),
    removes: place.removes.join(", "),
    question: question && "What is the secret?",
    answer: question && answerAt(id),
    reward: question?.reward.join(", "),
    ending: isPage && ending !== "end" && ending,
  };
  const choices = ways.map(({ move, to, when }) => `- ${openerOf(when)}[${move}](#${to})`);
  return [
    `## ${id}`,
    ...Object.entries(settings).flatMap(([key, value]) => (value ? [`${key}: ${value}`] : [])),
    `\n${openerOf(aside)}Some words.\n`,
    ...(isPage ? choices : []),
  ].join("\n");
}

function openerOf(condition: Condition): string {
  const clauses = condition.map((clause) =>
    clause.map(({ not, fact }) => (not ? `not ${fact}` : fact)).join(" or "),
  );
  return clauses.length > 0 ? `{if ${clauses.join(", ")}} ` : "";
}

function drawingOf({ start, places }: Model, columns: number): string {
  const opens = ({ ways }: Place, side: string) => ways.some(({ move }) => move === side);
  const markOf = ({ id, ending, trap }: Place) =>
    (id === start && "S") || (ending && "G") || (trap && "T") || " ";

  const lines = [`+${"---+".repeat(columns)}`];
  for (let first = 0; first < places.length; first += columns) {
    const row = places.slice(first, first + columns);
    const floors = row.map((cell) => ` ${markOf(cell)} ${opens(cell, "east") ? " " : "|"}`);
    const walls = row.map((cell) => (opens(cell, "south") ? "   +" : "---+"));
    lines.push(`|${floors.join("")}`, `+${walls.join("")}`);
  }
  return ["```maze", ...lines, "```"].join("\n");
}
