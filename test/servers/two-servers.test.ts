import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { cardsOn, click, isSignedIn, namesOn, preview, withCard } from "../classroom/school.js";
import { save, submit, TALE } from "../editor/editor-site.js";
import { filledForm, PICTURE_QUIZ, pasteQuiz } from "../editor/quiz-site.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import { Client, type Page } from "../support/client.js";
import {
  createMatchAs,
  joinedClient,
  matchStatusOn,
  playMatchMove,
  takeSeat,
} from "../support/matches.js";
import { PASSWORD as DATABASE_PASSWORD, postgres, query, useCluster } from "../support/postgres.js";
import { startPair, via } from "./pair.js";

const SOON = { timeout: 30_000 };
const WITH_PASSWORD = { STATEMAZE_ADMIN_PASSWORD: PASSWORD };
const CAVERN = "/play/oop-cavern";

/** Gives up before the server would, since a wait that merely runs out leads to the same page. */
function woken(player: Client, match: string): Promise<Page> {
  return vi.waitFor(() => player.open(`${match}/wait`), { timeout: 24_000 });
}

/** Starting two servers is slow, so each test follows one story through several promises. */
describe.skipIf(!postgres)("two servers on one database", () => {
  const cluster = useCluster();

  it("go on with each other's quiz, and make one maze of it", async () => {
    const { a, b, data } = await startPair(cluster, WITH_PASSWORD);
    const admin = await signedIn(a.address);
    const form = filledForm(await pasteQuiz(admin, PICTURE_QUIZ), "make", "yes", { title: "Dots" });
    const made = await Promise.all([via(b, admin).open(...form), admin.open(...form)]);
    expect(made.map((page) => page.first("h1").text)).toEqual(Array(2).fill("“Dots” is ready"));
    expect(readdirSync(join(data, "games")).sort()).toEqual([
      "dots.md",
      "dots.md.pictures",
      "tale.md",
    ]);
  });

  it("share one first password, every sign-in and sign-out, and the count of wrong guesses", async () => {
    const { a, b, data } = await startPair(cluster);
    const shown = [...(a.output.stdout + b.output.stdout).matchAll(/Admin password: (\S+)/g)];
    expect(shown).toHaveLength(1);
    const admin = await signedIn(a.address, shown[0]?.[1]);
    const copy = via(b, admin);
    expect((await copy.send("/admin/seekers")).status).toBe(200);
    await admin.open("/admin/sign-out", { token: admin.page.token });
    expect((await copy.send("/admin/seekers")).status).toBe(303);

    const ada = new Client(a.address);
    const words = await ada.join("Ada");
    expect(await isSignedIn(via(b, ada))).toBe(true);
    expect(await isSignedIn(await withCard(b.address, "Ada", words))).toBe(true);
    expect(readdirSync(data)).toEqual(["games"]);

    const stranger = new Client(a.address);
    const { token } = await stranger.open("/");
    for (const [path, fields] of [
      ["/resume", { seeker: "Ada", secret: "not her words" }],
      ["/admin", { password: "not the password" }],
    ] as const) {
      const guesses = [a, b, a, b, a, b, a, b].map((server) =>
        via(server, stranger).send(path, { token, ...fields }),
      );
      const slowed = (await Promise.all(guesses)).filter(({ status }) => status === 429);
      expect(slowed).toHaveLength(3);
    }
  });

  it("make one move of one form, wake a player, reply once, and outlive a kill", async () => {
    const { a, b, record } = await startPair(cluster);
    const [ada, sam] = [await joinedClient(a.address, "Ada"), await joinedClient(b.address, "Sam")];

    const scene = await ada.open(CAVERN);
    const { action, fields } = scene.form("move", "south");
    const before = await record("seekers", "ada");
    const copies = [a, b, a, b, a, b].map((server) => via(server, ada).send(action, fields));
    const places = (await Promise.all(copies)).map((page) => page.response.headers.get("location"));
    expect(places).toEqual(Array(6).fill(CAVERN));
    expect((await record("seekers", "ada")).revision).toBe(before.revision + 1);

    const duel = await createMatchAs(ada, "quoridor");
    await takeSeat(sam, duel);
    await playMatchMove(ada, duel, "e2");
    await playMatchMove(sam, duel, "e8");
    const waiting = woken(sam, duel);
    await playMatchMove(ada, duel, "e3");
    expect(matchStatusOn(await waiting)).toContain("Your turn");

    const solo = await createMatchAs(ada, "quoridor", { rival: "hard" });
    const soloRecord = () => record("matches", solo.replace("/matches/", ""));
    await playMatchMove(ada, solo, "e2");
    await Promise.all([a, b].map((server) => woken(via(server, ada), solo)));
    expect(await soloRecord()).toMatchObject({ revision: 3, turns: [1, 1] });

    const next = (await ada.open(solo)).form("move", "e3");
    await ada.send(next.action, next.fields);
    await a.stop("SIGKILL");
    const survivor = via(b, ada);
    expect(matchStatusOn(await woken(survivor, solo))).toContain("Your turn");
    expect(await soloRecord()).toMatchObject({ revision: 5, turns: [2, 2] });
    await survivor.open(CAVERN);
    expect((await survivor.walk("north")).state).toBe(scene.state);
  });

  it("show the same admin's pages, whichever of them answers", async () => {
    const { a, b, url, data } = await startPair(cluster, WITH_PASSWORD);
    const here = await signedIn(a.address);
    const there = via(b, here);

    const paste = (await preview(there, "Ada\nBo")).filledFormWith("textarea", {});
    const sheets = await Promise.all(
      [here, there].map((admin) => admin.open(paste.action, paste.fields)),
    );
    const [cards = {}, again] = sheets.map(cardsOn);
    expect([Object.keys(cards), again]).toEqual([["Ada", "Bo"], cards]);
    expect(JSON.stringify(await query(url, "TABLE statemaze_records"))).not.toContain(cards.Ada);
    await click(here, "Use this address", { address: "classroom.test" });
    const sheet = new URL(here.page.response.url).pathname;
    expect((await there.open(sheet)).first("article")?.text).toContain("classroom.test");

    const ada = await withCard(a.address, "Ada", cards.Ada);
    await ada.open("/play/tale");
    await ada.answer("Paris");
    await ada.walk("go-on");
    await vi.waitFor(async () => {
      expect((await there.open("/admin/board/tale")).first("tbody")?.text).toContain("Vault");
    }, SOON);

    const begun = await submit(here, "/admin/games/tale/preview", { place: "Vault" });
    const previewPath = begun.response.headers.get("location") ?? "";
    await there.open(previewPath);
    await there.walk("fetch-a-lamp");
    expect((await here.open(previewPath)).state).toBe("Shed");

    const editor = await here.open("/admin/games/tale/edit");
    const texts = ["ruby", "pearl"].map((gem) => TALE.replace("gem", gem));
    const saves = await Promise.all(
      [here, there].map((one, n) => save(one, editor, texts[n] ?? "")),
    );
    const statuses = saves.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([303, 409]);
    expect(readFileSync(join(data, "games/tale.md"), "utf8")).toBe(texts[statuses.indexOf(303)]);

    const added = await submit(here, "/admin/games", { name: "Second", text: TALE });
    const next = await there.send(added.response.headers.get("location") ?? "/nowhere");
    expect([next.status, next.response.url]).toEqual([200, expect.stringContaining("/second/")]);
    await here.open("/admin/games/tale");
    await here.press("hidden", "yes");
    expect((await via(b, ada).send("/play/tale")).status).toBe(404);
  });

  it("answer 503 while the database is stopped, and recover without a restart", async () => {
    const { a, b } = await startPair(cluster, WITH_PASSWORD);
    const [ada, sam] = [await joinedClient(a.address, "Ada"), await joinedClient(b.address, "Sam")];
    const admin = await signedIn(b.address);
    await admin.open("/admin/seekers");
    const duel = await createMatchAs(ada, "quoridor");
    await takeSeat(sam, duel);
    await playMatchMove(ada, duel, "e2");
    const { action, fields } = (await sam.open(duel)).form("move", "e8");

    await cluster.stop();
    try {
      const pages = [await ada.send(CAVERN), await sam.send(action, fields)];
      expect(pages.map((page) => page.first("h1")?.text)).toEqual([
        "The saved games cannot be reached",
        "That could not be saved",
      ]);
      for (const { response } of [
        ...pages,
        await ada.send("/healthz"),
        await sam.send("/healthz"),
      ]) {
        expect([response.status, response.headers.get("retry-after")]).toEqual([503, "5"]);
      }
    } finally {
      await cluster.start();
    }

    for (const one of [ada, sam]) expect((await one.send("/healthz")).status).toBe(200);
    await joinedClient(a.address, "Kim");
    const waiting = woken(ada, duel);
    await sam.open(action, fields);
    expect(matchStatusOn(await waiting)).toContain("Your turn");
    await vi.waitFor(async () => {
      expect(namesOn(await admin.open("/admin/seekers"))).toEqual(["Ada", "Kim", "Sam"]);
    }, SOON);

    for (const { code, stdout, stderr } of [await a.stop(), await b.stop()]) {
      expect(code).toBe(0);
      expect(stderr).toContain("Start PostgreSQL");
      expect(stdout + stderr).not.toContain(DATABASE_PASSWORD);
    }
  });
});
