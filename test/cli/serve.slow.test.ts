import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { Client } from "../support/client.js";
import { ready, serve, start, statemaze } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { gamesAt, MAZE } from "./commands.js";

function writeFile(name: string, text: string, folder = scratchFolder()): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe("statemaze serve", () => {
  it("reads its options from the environment", async () => {
    const data = scratchFolder();
    const env = { PORT: "not this one", STATEMAZE_PORT: "0", STATEMAZE_DATA: data };
    await gamesAt((await ready(start(["serve"], { env }))).address);
    expect(filesIn(data)).toHaveProperty(["seekers/ada.json"]);
  });

  it("serves just the named games, each under an id made from its file's name", async () => {
    const server = await serve(scratchFolder(), writeFile("Łódź Maze_2.TXT", MAZE), "light-switch");
    expect(await gamesAt(server.address)).toEqual(["light-switch", "łódź-maze-2"]);
  });

  it("logs a broken file and a clash of ids, and serves the rest", async () => {
    const data = scratchFolder();
    const games = join(data, "games");
    const [first, second] = [writeFile("a b.txt", MAZE, games), writeFile("a-b.txt", MAZE, games)];
    const broken = writeFile("broken.txt", "#####\n#..G#\n#####", games);
    const server = await serve(data);
    expect(await gamesAt(server.address)).toContain("a-b");
    const { stderr } = await server.stop();
    expect(stderr).toContain(`${second}: Its id \\"a-b\\" already belongs to ${first}`);
    expect(stderr).toContain(broken);
  });

  it("logs JSON lines that hold no secret", async () => {
    const data = scratchFolder();
    const server = await serve(data);
    const ada = new Client(server.address);
    const words = await ada.join("Ada");
    await new Client(server.address).resume("Ada", words);
    const { stderr } = await server.stop();
    for (const line of stderr.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
    const key = JSON.parse(readFileSync(join(data, "site/signing-key.json"), "utf8")).secret;
    for (const secret of [words, key, ...ada.cookies.values()])
      expect(stderr).not.toContain(secret);
  });

  it("prints the network's addresses with --host 0.0.0.0", async () => {
    const { stdout } = await (await serve(scratchFolder(), "--host", "0.0.0.0")).stop();
    const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
    const lan = own.filter(({ family, internal }) => family === "IPv4" && !internal);
    const printed = stdout.match(/(?<=http:\/\/)[\d.]+/g);
    expect(printed).toEqual(["127.0.0.1", ...lan.map(({ address }) => address)]);
  });

  it.each([
    [[], false],
    [["--trust-proxy", "1"], true],
  ])("trusts X-Forwarded-Proto only with --trust-proxy (%j)", async (args, secure) => {
    const client = new Client((await serve(scratchFolder(), ...args)).address);
    const { response } = await client.send("/", undefined, { "x-forwarded-proto": "https" });
    expect(response.headers.get("set-cookie")?.includes("Secure")).toBe(secure);
  });
});

describe("a server that cannot start", () => {
  const failure = async (...args: string[]) => {
    const { code, stderr } = await statemaze(["serve", "--port", "0", ...args]);
    expect(code).toBe(1);
    return stderr;
  };

  it("says in one line that the port is busy", async () => {
    const { port } = new URL((await serve(scratchFolder())).address);
    const stderr = await failure("--data", scratchFolder(), "--port", port);
    expect(stderr).toMatch(new RegExp(`^statemaze: Port ${port} is in use.*--port\\.\n$`));
  });

  it("says in one line that the folder cannot be written", async () => {
    const stderr = await failure("--data", join(writeFile("file", ""), "data"));
    expect(stderr).toMatch(/^statemaze: Cannot keep saves in .*another data folder\.\n$/);
  });

  it("says in one line that another server has the folder", async () => {
    const data = scratchFolder();
    await serve(data);
    expect(await failure("--data", data)).toMatch(/^statemaze: .*(another|already).*\n$/i);
  });

  it("says what is wrong with the only game that it was given", async () => {
    const stderr = await failure("--data", scratchFolder(), "missing.txt");
    expect(stderr).toContain("missing.txt: There is no such file.");
  });
});

describe("the command line", () => {
  it("answers --version and --help", async () => {
    expect(await statemaze(["--version"])).toMatchObject({
      code: 0,
      stdout: `${manifest.version}\n`,
    });
    const help = await statemaze(["serve", "--help"]);
    expect([help.code, help.stdout]).toEqual([0, expect.stringContaining("STATEMAZE_TRUST_PROXY")]);
  });

  it.each([["--port", "70000"], ["--port", "8o"], ["--host", ""], ["--colour"]])(
    "exits with 2 for the wrong arguments %s %s",
    async (...args) => {
      const { code, stderr } = await statemaze(["serve", ...args]);
      expect([code, stderr]).toEqual([2, expect.stringContaining(args[0] ?? "")]);
    },
  );
});
