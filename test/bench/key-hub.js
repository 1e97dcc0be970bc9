/** One hall, side rooms that each give a key, and a door that needs them all. */
export function keyHub(keys) {
  const names = Array.from({ length: keys }, (_, index) => `key ${index + 1}`);
  return [
    "# Key Hub\n\n## Hall",
    ...names.map((key) => `- [Fetch ${key}](#Room of ${key})`),
    "- [Open the door](#door)",
    ...names.map((key) => `\n## Room of ${key}\nadds: ${key}\n\n- [Go back](#hall)`),
    `\n## Door\nrequires: ${names.join(", ")}\nending: win\n`,
  ].join("\n");
}

/** The hub, where a room takes every key away again, so that only the plain search applies. */
export function hubWithThief(keys) {
  const names = Array.from({ length: keys }, (_, index) => `key ${index + 1}`);
  const hub = keyHub(keys).replace("- [Open the door]", "- [Meet the thief](#thief)\n$&");
  return `${hub}\n## Thief\nremoves: ${names.join(", ")}\n\n- [Go back](#hall)\n`;
}

/** A corridor with side rooms to the north and south. Each northern one asks a question for a key. */
export function questionMaze(questions) {
  const letters = (column) =>
    (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") +
    String.fromCharCode(65 + (column % 26));
  const numbers = Array.from({ length: questions }, (_, index) => index + 1);
  const rooms = `#${".#".repeat(questions)}#`;
  const drawing = [rooms, rooms, `S${"..".repeat(questions)}G`, rooms];
  const cells = numbers.map(
    (n) => `## ${letters(2 * n - 1)}1\nquestion: Room ${n}?\nanswer: ${n}\nreward: key ${n}\n`,
  );
  const door = `## ${letters(2 * questions + 1)}3\nrequires: ${numbers.map((n) => `key ${n}`).join(", ")}\n`;
  return ["# Quiz\n", "```maze", ...drawing, "```\n", ...cells, door].join("\n");
}
