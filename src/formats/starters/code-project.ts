// The files of a TypeScript project that has one class for each cell of a maze.

import { plainText } from "../../engine/node.js";
import { type ConditionalText, isPlainNode } from "../../games/adventure/condition.js";
import { DIRECTIONS, makeCellId, parseCellId, stepFrom } from "../../games/maze/grid.js";
import { type CellData, cellOptionsOf, type MazeData } from "../game-data.js";
import { writeHeading } from "../questions/write-inline.js";

export const MAX_CODE_CELLS = 400;

/** The manual's tutorial names cells of this maze. */
export const STARTER_DRAWING = `
+---+---+---+---+---+
| S     |           |
+---+   +   +---+   +
|       |   | T     |
+   +---+   +---+   +
|           |       |
+   +---+---+   +---+
|       |           |
+---+   +   +   +   +
|       | T |   | G |
+---+---+---+---+---+
`;

export interface CodeProject {
  readonly id: string;
  readonly title: string;
  readonly maze: MazeData;
  /** Where statemaze's tarball is, in the project. */
  readonly tarball: string;
  readonly devDependencies: Readonly<Record<string, string>>;
}

/** The text of each file, by its path in the project. */
export function makeCodeProject(project: CodeProject): Map<string, string> {
  const { maze } = project;
  const cells = [...maze.parts];
  return new Map([
    ["README.md", writeReadme(project)],
    ["package.json", writeManifest(project)],
    ["tsconfig.json", toJson(TSCONFIG)],
    [".gitignore", "/node_modules/\n/dist/\n/data/\n/map.svg\n"],
    ["style.css", "/* Your own styles. Every page gets them, after those of statemaze. */\n"],
    ["views/figures/.gitkeep", ""],
    ["src/game.ts", writeGame(project, cells)],
    ["test/game.test.ts", TEST],
    ...cells.map((cell) => [`src/${pathOf(cell.id)}.ts`, writeCell(cell, maze)] as const),
  ]);
}

/** The cells of a Markdown maze that say more than a class is given: a title and plain text. */
export function findCellsWithMore({ parts }: MazeData): string[] {
  const saysMore = ({ description = {} }: CellData) => {
    const {
      text = "",
      question,
      ask,
      picture,
      lessons,
      rolls,
      changes,
      draws,
      rules = {},
    } = description;
    const lists = [lessons, rolls, changes, draws, ...Object.values<readonly unknown[]>(rules)];
    const hasRichText = typeof text !== "string" && !text.every(isPlainParagraph);
    return question || ask || picture || hasRichText || lists.some((list) => list?.length);
  };
  return [...parts].filter(saysMore).map(({ id }) => id);
}

function isPlainParagraph(part: ConditionalText): boolean {
  if (typeof part === "string") return true;
  const isParagraph = part.kind === "element" && part.tag === "p";
  return isParagraph && part.children.every((child) => typeof child === "string");
}

const BASE_CLASSES = { room: "RoomState", trap: "TrapState", goal: "GoalState" };

const pathOf = (id: string) => `cells/${id.toLowerCase()}-state`;
const literal = (text: string) => JSON.stringify(text);
const toJson = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

function writeCell(cell: CellData, { start, info }: MazeData): string {
  const { id, kind, exits } = cell;
  const { title, text = "" } = cellOptionsOf(cell, start, info.theme);
  const words =
    typeof text === "string" ? [text] : text.filter(isPlainNode).map((node) => plainText([node]));
  const square = parseCellId(id) ?? { column: 0, row: 0 };
  const moves = DIRECTIONS.filter((way) => exits.includes(way)).map(
    (way) => `
  override ${way}Move(): string {
    return "${makeCellId(stepFrom(square, way))}";
  }
`,
  );
  return `import { ${BASE_CLASSES[kind]} } from "statemaze";

export class ${id}State extends ${BASE_CLASSES[kind]} {
  constructor() {
    super("${id}", {
      title: ${literal(title)},
      text: ${literal(words.join("\n\n"))},
    });
  }
${moves.join("")}}
`;
}

function writeGame({ id, title, maze }: CodeProject, cells: readonly CellData[]): string {
  const { blurb, author, language, theme } = maze.info;
  const options = Object.entries({ id, title, blurb, author, language, theme, start: maze.start });
  return `import { Maze } from "statemaze";
${cells.map(({ id }) => `import { ${id}State } from "./${pathOf(id)}.js";`).join("\n")}

/** Every cell is a State: a class that knows only its own text and its neighbours. */
export default new Maze({
${options.flatMap(([key, value]) => (value ? `  ${key}: ${literal(value)},` : [])).join("\n")}
  cells: [
${cells.map(({ id }) => `    new ${id}State(),`).join("\n")}
  ],
});

/** Your own templates and styles, which \`statemaze serve\` and \`createApp\` both take. */
export const views = new URL("../views", import.meta.url);
export const stylesheet = new URL("../style.css", import.meta.url);
`;
}

const TEST = `import { check } from "statemaze";
import { expect, test } from "vitest";
import game from "../src/game.js";

test("the maze can be won, and nobody can get stuck in it", async () => {
  // This plays every move from every state that a seeker can reach.
  const { verdict, findings } = await check(game);
  const errors = findings.filter(({ severity }) => severity === "error");
  expect(errors.map(({ message }) => message)).toEqual([]);
  expect(verdict).toBe("sound");
});
`;

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    rootDir: "src",
    outDir: "dist",
    sourceMap: true,
    strict: true,
    noImplicitOverride: true,
    noEmitOnError: true,
    skipLibCheck: true,
  },
  include: ["src"],
};

function writeManifest({ tarball, devDependencies }: CodeProject): string {
  return toJson({
    private: true,
    type: "module",
    scripts: {
      build: "tsc",
      start: "tsc && statemaze serve dist/game.js",
      test: "tsc && vitest run",
      check: "tsc && statemaze check dist/game.js",
      map: "tsc && statemaze map dist/game.js --out map.svg",
    },
    dependencies: { statemaze: `file:${tarball}` },
    devDependencies,
  });
}

function writeReadme({ title, maze, tarball }: CodeProject): string {
  const first = `src/${pathOf(maze.start)}.ts`;
  return `# ${writeHeading(title)}

A maze in the State pattern, with one class for each cell. With Node.js 20.19 or later:

\`\`\`sh
npm install
npm start
\`\`\`

| Command | Does |
|---|---|
| \`npm start\` | Serves the maze, and prints its address. After an edit, stop it with Ctrl+C and start it again. |
| \`npm test\` | Proves that the maze can be won, and that nobody can get stuck |
| \`npm run check\` | The same proof, with the shortest way through and the way to each fault |
| \`npm run map\` | Draws the maze in \`map.svg\` |

## Changing it

Seekers start in [\`${first}\`](${first}). Cells are named as in a spreadsheet: A1 is top left,
and B1 is to its east.

| To | Do this |
|---|---|
| Open a passage | Override \`northMove()\`, \`eastMove()\`, \`southMove()\` or \`westMove()\` to return the next cell's id, and the opposite move in that cell |
| Lock a door | Give the cell behind it \`requires: "key"\`, and another cell \`adds: "key"\` |
| Ask a question | Give a cell \`question: "2 + 2?", answer: "4"\` |
| Set a trap or a goal | Extend \`TrapState\` or \`GoalState\` in place of \`RoomState\` |
| Add a cell | Write its class, and list it in [\`src/game.ts\`](src/game.ts) |

Once installed, the manual has [every option, and how to draw a figure of your own](node_modules/statemaze/docs/library.md),
and explains [the pattern](node_modules/statemaze/docs/state-pattern.md).

\`${tarball}\` is the copy of statemaze that wrote this project. Keep it with your code.
A package of that name on npm is not this one. If npm warns about its script \`prepare\`, ignore that:
the copy is compiled already.
`;
}
