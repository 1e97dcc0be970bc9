import { expect, it } from "vitest";
import { packagePath } from "../../../src/runtime/package-path.js";
import { Client } from "../../support/client.js";
import { ready, start } from "../../support/command.js";
import { scratchFolder } from "../../support/folders.js";

const BOARD = packagePath("test/games/twine/redrawn-board.twee");
const SCENE = "/play/redrawn-board";

/** Where the board's one mark stands, in the fourth of its rows of 15. */
function columnOf({ page }: Client): number {
  const [board = ""] = /[.@]{225}/.exec(page.html.replace(/<[^>]*>|\s/g, "")) ?? [];
  return board.indexOf("@") - 45;
}

it("plays 500 redraws, a restart and an undo in a heap of 512 MB", {
  timeout: 300_000,
}, async () => {
  const data = scratchFolder();
  const env = { NODE_OPTIONS: "--max-old-space-size=512" };
  const serve = () => ready(start(["serve", BOARD, "--port", "0", "--data", data], { env }));

  const first = await serve();
  const before = new Client(first.address);
  const secret = await before.join("Ada");
  await before.open(SCENE);
  for (let click = 1; click <= 500; click++) {
    await before.walk("step");
    expect(columnOf(before)).toBe(click % 15);
  }
  await first.stop();

  const after = new Client((await serve()).address);
  await after.resume("Ada", secret);
  const { token, turn } = await after.open(SCENE);
  expect(columnOf(after)).toBe(500 % 15);
  await after.open(SCENE, { token, turn, command: "undo" });
  expect(columnOf(after)).toBe(499 % 15);
  await after.walk("step step end");
  expect(after.page.ending).toBe("end");
});
