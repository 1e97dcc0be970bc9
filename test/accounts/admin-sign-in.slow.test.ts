import { describe, expect, it, onTestFinished, vi } from "vitest";
import { StoreError } from "../../src/store/store.js";
import { ADMIN_ROUTES } from "../../src/web/app.js";
import { via } from "../servers/pair.js";
import { PASSWORD, serveSchool, signedIn } from "../support/admin.js";
import { Client, type Page } from "../support/client.js";
import { ready, serve, start } from "../support/command.js";
import { filesIn } from "../support/files.js";
import { scratchFolder } from "../support/folders.js";
import { startSite } from "../support/site.js";

const asksForPassword = (page: Page) => page.first("h1")?.text === "Admin sign-in";
const printedPassword = (stdout: string) => /^Admin password: (\S+)$/m.exec(stdout)?.[1];

async function attempt(client: Client, password: string): Promise<Page> {
  return client.open("/admin", { token: (await client.open("/admin")).token, password });
}

function signOut(admin: Client): Promise<Page> {
  return admin.open("/admin/sign-out", { token: admin.page.token });
}

describe("the admin's password", () => {
  it("is generated at first start, printed once, and kept only as a hash", async () => {
    const data = scratchFolder();
    const first = await serve(data);
    const password = printedPassword(first.output.stdout) ?? "";
    const admin = await signedIn(first.address, ` ${password} `);
    const { stderr } = await first.stop();
    expect([stderr, ...Object.values(filesIn(data))].join()).not.toContain(password);

    const second = await serve(data);
    admin.address = second.address;
    expect(printedPassword(second.output.stdout)).toBeUndefined();
    expect(asksForPassword(await admin.open("/admin"))).toBe(false);
    expect(printedPassword((await serve(scratchFolder())).output.stdout)).not.toBe(password);
  });

  it("comes from the environment, where changing it signs admins out", async () => {
    const first = await serveSchool();
    const admin = await signedIn(first.address);
    expect((await first.stop()).stdout).not.toMatch(/password/i);

    const same = await serveSchool(first.data);
    admin.address = same.address;
    expect(asksForPassword(await admin.open("/admin"))).toBe(false);
    await same.stop();

    const env = { STATEMAZE_ADMIN_PASSWORD: "another one" };
    admin.address = (await ready(start(["--port", "0", "--data", first.data], { env }))).address;
    expect(asksForPassword(await admin.open("/admin"))).toBe(true);
    expect((await attempt(admin, PASSWORD)).status).toBe(403);
  });

  it("can be changed on a page, which signs every admin out", async () => {
    const server = await serve(scratchFolder());
    const password = printedPassword(server.output.stdout) ?? "";
    const [one, other] = [
      await signedIn(server.address, password),
      await signedIn(server.address, password),
    ];
    const change = (fields: object) =>
      one.open("/admin/password", {
        token: one.page.token,
        password,
        chosen: "a new password",
        again: "a new password",
        ...fields,
      });
    for (const [fault, status] of [
      [{ again: "a slip" }, 422],
      [{ chosen: "short" }, 422],
      [{ password: "guess" }, 403],
    ] as const) {
      expect((await change(fault)).status).toBe(status);
    }
    expect([await change({}), await other.open("/admin")].map(asksForPassword)).toEqual([
      true,
      true,
    ]);
    expect(asksForPassword(await attempt(other, "a new password"))).toBe(false);
  });

  it("has no default", async () => {
    const client = (await startSite()).client();
    for (const guess of ["", "admin", "undefined"])
      expect((await attempt(client, guess)).status).toBe(403);
  });

  it("slows guessing, and leaves whoever is signed in alone", async () => {
    vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", PASSWORD);
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
    const site = await startSite();
    const admin = await signedIn(site.address);
    const guesses = await Promise.all(
      Array.from({ length: 8 }, () => attempt(site.client(), "guess")),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([
      403, 403, 403, 403, 403, 429, 429, 429,
    ]);
    expect((await attempt(site.client(), PASSWORD)).status).toBe(429);
    expect(asksForPassword(await admin.open("/admin"))).toBe(false);
    vi.advanceTimersByTime(5000);
    expect(asksForPassword(await attempt(site.client(), PASSWORD))).toBe(false);
  });
});

describe("signing out", () => {
  it("ends every copy of that cookie, across a restart, and no other device's", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const first = await serveSchool();
    const [laptop, phone] = [await signedIn(first.address), await signedIn(first.address)];
    const [copy, respelt] = [via(first, laptop), via(first, laptop)];
    for (const [name, value] of laptop.cookies) respelt.cookies.set(name, `${value}=`);
    const areSignedOut = (server) =>
      Promise.all(
        [laptop, copy, respelt, phone].map(async (device) =>
          asksForPassword(await via(server, device).open("/admin")),
        ),
      );
    expect(await areSignedOut(first)).toEqual([false, false, false, false]);

    await signOut(laptop);
    expect(await areSignedOut(first)).toEqual([true, true, true, false]);
    await first.stop();
    const second = await serveSchool(first.data);
    expect(await areSignedOut(second)).toEqual([true, true, true, false]);
    expect(asksForPassword(await attempt(via(second, laptop), PASSWORD))).toBe(false);
  });

  it("is remembered only until the cookie would have expired", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const { address, data } = await serveSchool();
    const counts = [];
    for (const hours of [0, 11, 2]) {
      vi.advanceTimersByTime(hours * 3_600_000);
      await signOut(await signedIn(address));
      counts.push(JSON.parse(filesIn(data)["site/admin-sign-outs.json"]).cookies.length);
    }
    expect(counts).toEqual([1, 2, 2]);
  });
});

describe("a store that cannot be written to", () => {
  async function fullSite() {
    vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", PASSWORD);
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const site = await startSite();
    await attempt(site.client(), "guess");
    for (const method of ["put", "delete"])
      vi.spyOn(site.store, method).mockRejectedValue(new StoreError("The disk is full."));
    return site;
  }

  it("lets the admin in again and again, and out", async () => {
    const site = await fullSite();
    for (let times = 0; times < 6; times++) await signedIn(site.address);
    const admin = await signedIn(site.address);
    const copy = via(site, admin);
    expect((await admin.send("/admin/results.csv")).status).toBe(200);
    expect([await signOut(admin), await copy.open("/admin")].map(asksForPassword)).toEqual([
      true,
      true,
    ]);
    expect(site.log.join()).toContain("holds only on this server");
  });

  it("still slows guessing, from the count that was saved, and after it is mended", async () => {
    const site = await fullSite();
    const guesses = await Promise.all(
      Array.from({ length: 7 }, () => attempt(site.client(), "guess")),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([403, 403, 403, 403, 429, 429, 429]);
    vi.restoreAllMocks();
    expect((await attempt(site.client(), PASSWORD)).status).toBe(429);
    vi.advanceTimersByTime(5000);
    expect(asksForPassword(await attempt(site.client(), PASSWORD))).toBe(false);
  });
});

describe("the guard", () => {
  it("covers every route in the table, for a stranger, a seeker and an admin who has signed out", async () => {
    const { address, data } = await serveSchool();
    const seeker = new Client(address);
    await seeker.join("Ada");
    const [name, value] = [...seeker.cookies].find(([name]) => name.startsWith("statemaze-seeker"));
    seeker.cookies.set(name.replace("seeker", "admin"), value);
    const former = await signedIn(address);
    await signOut(former);
    const before = filesIn(data);
    const { id } = JSON.parse(before["seekers/ada.json"] ?? "");

    expect(ADMIN_ROUTES.length).toBeGreaterThan(5);
    for (const client of [new Client(address), seeker, former]) {
      const { token } = await client.open("/");
      for (const { method, path } of ADMIN_ROUTES) {
        const filled = path.replace(":game", "oop-cavern").replace(/[:*]\w+/g, id);
        for (const spelling of [filled, filled.replace("admin", "ADMIN")]) {
          const page = await client.open(
            spelling,
            method === "post" ? { token, confirm: "yes" } : undefined,
          );
          const answer = method === "post" ? "You are not signed in" : "Admin sign-in";
          expect([method, spelling, page.first("h1")?.text]).toEqual([method, spelling, answer]);
        }
      }
    }
    expect(filesIn(data)).toEqual(before);
  });

  it("still asks an admin's forms for their token", async () => {
    const admin = await signedIn((await serveSchool()).address);
    for (const { path } of ADMIN_ROUTES.filter(({ method }) => method === "post")) {
      const page = await admin.open(path.replace(/[:*]\w+/g, "x"), { token: "forged" });
      expect([path, page.first("h1")?.text]).toEqual([path, "That form is out of date"]);
    }
  });
});
