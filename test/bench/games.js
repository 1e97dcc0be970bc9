import { readGame } from "../../dist/formats/game-file.js";

const PROSE = "The corridor goes on, *much* as it did before, past doors that nobody has opened.";

/** A ring of pages, each with an item, a condition, three paragraphs and three choices. */
export function bookFile(pages) {
  const page = (_, n) => `
## Page ${n}
adds: token ${n % 5}

${PROSE}

${PROSE}

{if token 1, not token 9} ${PROSE}

- [Go on](#page-${(n + 1) % pages})
- [Skip ahead](#page-${(n + 7) % pages})
- {if token 2} [Begin again](#page-0)
`;
  return Buffer.from(`# A long book\n${Array.from({ length: pages }, page).join("")}`);
}

/** An open floor, which is the worst case: every cell is a State. One cell a row is described. */
export function mazeFile(columns, rows) {
  const floor = ".".repeat(columns - 1);
  const drawing = [`S${floor}`, ...Array(rows - 2).fill(`.${floor}`), `${floor}G`].join("\n");
  const cells = Array.from({ length: rows }, (_, n) => `## B${n + 1}: A door\n\n${PROSE}\n`);
  return Buffer.from(`# A wide maze\n\n\`\`\`maze\n${drawing}\n\`\`\`\n\n${cells.join("\n")}`);
}

/** Each kind of game at a tenth of its limit, and at the limit. */
export const SIZES = [
  { name: "Book, 2,000 and 20,000 pages", files: () => [bookFile(2000), bookFile(20_000)] },
  { name: "Maze, 25,000 and 250,000 cells", files: () => [mazeFile(200, 125), mazeFile(500, 500)] },
];

export function read(file) {
  return readGame(file, { id: "bench", title: "Bench" });
}

export function load(file) {
  const { value, problems } = read(file);
  if (!value) throw new Error(problems[0].message);
  return value;
}

/** A ring of pages with a quest for each, which is slow to check. */
export function questBookFile(quests) {
  const page = (_, n) =>
    `## P${n}\n- [On](#p${(n + 1) % quests})\n- [Skip](#p${(n + 7) % quests})\n- [Out](#end)\n`;
  const quest = (_, n) =>
    `## Quest: Q${n}\nobjective: visit P${n}\nobjective: visit P${(n + 3) % quests}\nreward: coin ${n}\n`;
  const [pages, all] = [page, quest].map((make) => Array.from({ length: quests }, make).join("\n"));
  return Buffer.from(`# Errands\n\n${pages}\n## End\nending: win\n\n${all}`);
}

/** A story that counts without end, so that its check runs to the server's limit. */
export function endlessStoryFile() {
  const links = "[[Start]] [[Other]] (if: $a * $b is 977 * 991)[[[End]]]";
  return Buffer.from(
    `:: Start\n(set: $a to it + 1)${links}\n\n:: Other\n(set: $b to it + 1)${links}\n\n:: End\nDone.\n`,
  );
}

/** 13 MB of emphasis, in pages of this many words. */
export function emphasisBookFile(wordsPerPage) {
  const pages = Math.ceil(1_200_000 / wordsPerPage);
  const page = (_, n) => `## P${n}\n${"word *and* ".repeat(wordsPerPage)}\n\n- [On](#p${n + 1})\n`;
  return Buffer.from(
    `# Emphasis\n\n${Array.from({ length: pages }, page).join("\n")}\n## P${pages}\n`,
  );
}

/** An archive of four stories, each dense with macros, of about this many megabytes in all. */
export function archiveFile(megabytes) {
  const text = "(set: $a to it + 1)(if: $a is 2)[//x//] [[P1]] ".repeat(20);
  const count = Math.floor((megabytes * 1e6) / 4 / (text.length + 60));
  const passage = (_, n) => `<tw-passagedata pid="${n + 1}" name="P${n}">${text}</tw-passagedata>`;
  const story = (_, n) =>
    `<tw-storydata name="Story ${n}" startnode="1" format="Harlowe">${Array.from({ length: count }, passage).join("")}</tw-storydata>`;
  return Buffer.from(Array.from({ length: 4 }, story).join("\n"));
}
