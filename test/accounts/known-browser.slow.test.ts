import { describe, expect, it, vi } from "vitest";
import { setAdminPassword } from "../../src/accounts/admin-password.js";
import { seekers } from "../../src/accounts/seeker.js";
import { renewSecretWords } from "../../src/accounts/sign-in.js";
import { deleteSeekers } from "../../src/classroom/teacher-actions.js";
import { MAX_KNOWN_ACCOUNTS } from "../../src/web/accounts/known-browser.js";
import { keysOf } from "../store/contract.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { startServer, stopTheClock } from "../web/limits/crowd.js";

async function post(browser: Client, path: string, fields = {}): Promise<number> {
  const { token } = await browser.open(path.startsWith("/admin") ? "/admin" : "/");
  return (await browser.send(path, { token, ...fields })).status;
}

const resume = (browser: Client, secret: string, seeker = "Ada") =>
  post(browser, "/resume", { seeker, secret });

const signInAsAdmin = (browser: Client, password: string) => post(browser, "/admin", { password });

/** Guesses until it is told to wait, and gives the number of guesses that were judged. */
async function guessUntilSlowed(guess: () => Promise<number>): Promise<number> {
  let judged = 0;
  while (judged < 10 && (await guess()) !== 429) judged++;
  return judged;
}

const knownCookieOf = ({ cookies }: Client) =>
  [...cookies].find(([name]) => name.startsWith("statemaze-known"));

/** Ada has joined, and signed out. */
async function siteWithAda() {
  stopTheClock();
  const { address, store } = await startServer();
  const [ada, stranger] = [new Client(address), new Client(address)];
  const words = await ada.join("Ada");
  await post(ada, "/leave");
  return { address, store, ada, stranger, words };
}

describe("a browser that a seeker has used", () => {
  it("is not held up by a classmate's guesses, and does not end their wait", async () => {
    const { address, ada, stranger, words } = await siteWithAda();
    const phone = new Client(address);
    await resume(phone, words);
    await stranger.join("Sam");
    expect(await guessUntilSlowed(() => resume(stranger, "wrong"))).toBe(5);
    expect([await resume(ada, words), await resume(phone, words)]).toEqual([303, 303]);
    expect(await resume(stranger, words)).toBe(429);
  });

  it("is slowed by its own guesses, which hold up no other", async () => {
    const { address, ada, stranger, words } = await siteWithAda();
    const phone = new Client(address);
    await resume(phone, words);
    expect(await guessUntilSlowed(() => resume(ada, "wrong"))).toBe(5);
    // Neither another account nor a sign-out gives it a new count.
    await ada.join("Sam");
    await post(ada, "/leave");
    expect(await resume(ada, words)).toBe(429);
    expect([await resume(phone, words), await resume(stranger, words)]).toEqual([303, 303]);
  });

  it("shares one count with the others that knew only the old words", async () => {
    const { address, store, ada, stranger, words } = await siteWithAda();
    const [first, second] = [new Client(address), new Client(address)];
    for (const browser of [first, second]) await resume(browser, words);
    const renewed = await renewSecretWords(store, await seekers.read(store, "ada"));
    await guessUntilSlowed(() => resume(stranger, "wrong"));
    expect(await resume(ada, renewed.words)).toBe(303);
    expect(await guessUntilSlowed(() => resume(first, "wrong"))).toBe(5);
    expect([await resume(second, "wrong"), await resume(ada, renewed.words)]).toEqual([429, 303]);
  });

  it("is remembered on signing out, if it signed in before there was such a cookie", async () => {
    const { ada, stranger, words } = await siteWithAda();
    await resume(ada, words);
    ada.cookies.delete(knownCookieOf(ada)[0]);
    await post(ada, "/leave");
    await guessUntilSlowed(() => resume(stranger, "wrong"));
    expect(await resume(ada, words)).toBe(303);
  });

  it("leaves no count when the seeker is deleted, and is a stranger to their namesake", async () => {
    const { address, store, ada, stranger } = await siteWithAda();
    await resume(ada, "wrong");
    expect(await keysOf(store, "guesses")).toHaveLength(1);
    await deleteSeekers(store, [await seekers.read(store, "ada")]);
    expect(await keysOf(store, "guesses")).toEqual([]);
    const words = await new Client(address).join("Ada");
    await guessUntilSlowed(() => resume(stranger, "wrong"));
    expect(await resume(ada, words)).toBe(429);
  });

  it("remembers only its latest accounts, in a small cookie that shows no name", async () => {
    const { ada: shared, stranger, words } = await siteWithAda();
    const cards = [];
    for (let n = 0; n < MAX_KNOWN_ACCOUNTS; n++) {
      vi.advanceTimersByTime(60_000);
      cards.push(await shared.join(`Pupil ${n}`));
      await post(shared, "/leave");
    }
    const [, value] = knownCookieOf(shared);
    expect(value.length).toBeLessThan(1200);
    expect(Buffer.from(value, "base64url").toString()).not.toMatch(/pupil/i);
    for (const name of ["Ada", "Pupil 0"])
      await guessUntilSlowed(() => resume(stranger, "wrong", name));
    expect([await resume(shared, words), await resume(shared, cards[0], "Pupil 0")]).toEqual([
      429, 303,
    ]);
  });
});

describe("a browser that the admin has used", () => {
  async function siteWithAdmin() {
    stopTheClock();
    const { address, store } = await startServer();
    const admin = await signedIn(address);
    await post(admin, "/admin/sign-out");
    return { store, admin, pupil: new Client(address) };
  }

  it("is not held up by a pupil's guesses, even after the password is changed", async () => {
    const { store, admin, pupil } = await siteWithAdmin();
    await pupil.join("admin");
    expect(await guessUntilSlowed(() => signInAsAdmin(pupil, "wrong"))).toBe(5);
    expect(await signInAsAdmin(admin, PASSWORD)).toBe(303);
    await setAdminPassword(store, "another password");
    expect(await signInAsAdmin(admin, "another password")).toBe(303);
    expect(await signInAsAdmin(pupil, "another password")).toBe(429);
  });

  it("is slowed by its own guesses", async () => {
    const { admin } = await siteWithAdmin();
    expect(await guessUntilSlowed(() => signInAsAdmin(admin, "wrong"))).toBe(5);
    expect(await signInAsAdmin(admin, PASSWORD)).toBe(429);
    vi.advanceTimersByTime(5000);
    expect(await signInAsAdmin(admin, PASSWORD)).toBe(303);
  });
});
