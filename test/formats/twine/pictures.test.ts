import { describe, expect, it } from "vitest";
import { plainText } from "../../../src/engine/node.js";
import { readGame } from "../../../src/formats/game-file.js";
import { createPictureResolver } from "../../../src/formats/twine/pictures.js";
import { gameOf } from "../../support/games.js";
import { sceneAfter } from "../../support/routes.js";
import { told, twee } from "./writing.js";

const ON_DISK = ["key.png", "art/old map.jpg", "art/owl.gif", "unnamed.png"];

function read(passages: Record<string, string>) {
  const locate = (name: string) => ({ path: `/games/${name}`, exists: ON_DISK.includes(name) });
  const { value, problems } = readGame(Buffer.from(twee(passages)), {
    id: "a",
    title: "A",
    locate,
  });
  return { names: [...(value?.pictures?.keys() ?? [])], told: told(problems) };
}

describe("a story's pictures", () => {
  it.each([
    ["https://a.example/k.png?s=1", "https://a.example/k.png?s=1"],
    [" HTTP://a.example/k", "https://a.example/k"],
    ["//a.example/k", "https://a.example/k"],
    ["data:image/svg+xml,<svg/>", "data:image/svg+xml,<svg/>"],
    ["./art/old%20map.jpg?v=2", "/play/tale/pictures/art/old%20map.jpg"],
    ["art\\old map.jpg", "/play/tale/pictures/art/old%20map.jpg"],
    ["data:text/html,hello", undefined],
    ["unnamed.png", undefined],
    ["../art/old map.jpg", undefined],
    ["file:///C:/key.png", undefined],
  ])("%s", (address, src) => {
    const files = new Map([["art/old map.jpg", "/games/art/old map.jpg"]]);
    expect(createPictureResolver("tale", files)(address)).toBe(src);
  });

  it("are those that it shows, and those on disk that its strings name", () => {
    const Start = `<img src="lost.png" alt="">(set: $a to 'key.png', $b to "none.png", $c to "owl.gif")
      (print: '<img src="art/' + $c + '">')`;
    expect(read({ Start }).names).toEqual(["lost.png", "key.png", "art/owl.gif"]);
  });

  it("give one warning for each kind of fault", () => {
    const lost = Array.from({ length: 50 }, (_, index) => `<img src="${index}.png">`).join("\n");
    expect(read({ Start: `<img src="../up.png" alt="Up">\n${lost}` }).told).toEqual([
      expect.stringMatching(/^warning 2: .*cannot be shown: "..\/up.png"/),
      expect.stringMatching(/^warning 3: .*missing: "0.png".* and 45 more/),
      expect.stringMatching(/^warning 3: .*no alternative text/),
    ]);
  });
});

it("tells once of each kind of thing that the sanitiser drops", () => {
  const sound = '<audio src="a.mp3"></audio>';
  expect(read({ Start: sound, Hall: `${sound}\n<script>go()</script>` }).told).toEqual([
    expect.stringMatching(/^warning unsupported 2: The tag <audio> .*"Start" and "Hall"/),
    expect.stringMatching(/^warning unsupported 6: The tag <script> .*"Hall"/),
  ]);
});

it.each(["C:\\Users\\Sam\\Pictures\\owl.png", "file:///Users/sam/owl.png"])(
  "names a picture at %s, and shows its words",
  (src) => {
    const text = `:: Start\nLook: <img src="${src}" alt="An owl">`;
    const { problems } = readGame(Buffer.from(text), { id: "test", title: "test" });
    expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining("owl.png") }]);
    expect(plainText(sceneAfter(gameOf(text), []).body)).toBe("Look: An owl");
  },
);
