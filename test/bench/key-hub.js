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
