import { describe, expect, it } from "vitest";
import { readAdminPasswordHash, setAdminPassword } from "../../src/accounts/admin-password.js";
import { DerivedKey, loadSigningKey } from "../../src/accounts/secrets.js";
import { secretFingerprint } from "../../src/web/http/page-request.js";
import { isSignedIn } from "../classroom/school.js";
import { via } from "../servers/pair.js";
import { PASSWORD, serveSchool, serveSchoolWith } from "../support/admin.js";
import { Client } from "../support/client.js";
import { startSite } from "../support/site.js";

/** `Client` keeps one set of cookies whatever the port, as a browser does for one host. */
function goTo(site: { address: string }, browser: Client): Client {
  browser.address = site.address;
  return browser;
}

const isAdmin = async (browser: Client) => (await browser.send("/admin/seekers")).status === 200;
const submit = async (browser: Client, path: string, fields = {}) =>
  browser.open(path, { token: (await browser.open("/")).token, ...fields });

/** A browser in which Ada joined under release 0.1, whose cookies had no tag in their names. */
async function joinWithPlainNames(address: string): Promise<Client> {
  const [joined, browser] = [new Client(address), new Client(address)];
  await joined.join("Ada");
  for (const [name, value] of joined.cookies) browser.cookies.set(name.replace(/-\w+$/, ""), value);
  return browser;
}

describe("two sites on one host", () => {
  it.each(["", "/games"])("sign in and out apart, with the second at '%s'", async (basePath) => {
    const sites = [await serveSchool(), await serveSchoolWith({ basePath })];
    const browser = new Client("");
    for (const site of sites) {
      await goTo(site, browser).join("Ada");
      await submit(browser, "/admin", { password: PASSWORD });
    }
    const rolesAt = async (site) => [await isSignedIn(goTo(site, browser)), await isAdmin(browser)];
    for (const site of sites) expect(await rolesAt(site)).toEqual([true, true]);

    for (const path of ["/admin/sign-out", "/leave"]) await submit(browser, path);
    expect(await rolesAt(sites[0])).toEqual([true, true]);
    expect(await rolesAt(sites[1])).toEqual([false, false]);
  });

  it("clear only the oldest of very many sites' cookies, and no other program's", async () => {
    const browser = (await startSite()).client();
    const others = Array.from({ length: 60 }, (_, n) => `statemaze-seeker-${10_000_000 + n}`);
    for (const name of ["unrelated", ...others]) browser.cookies.set(name, "x".repeat(172));
    await browser.open("/");
    expect(others.filter((name) => browser.cookies.has(name))).toEqual(others.slice(30));
    expect(browser.cookies.has("unrelated")).toBe(true);
  });
});

describe("a cookie from release 0.1", () => {
  it("signs its seeker in until they leave, whatever they do on another site", async () => {
    const [site, other] = [await startSite(), await startSite()];
    const browser = await joinWithPlainNames(site.address);
    await goTo(other, browser).join("Sam");
    await submit(browser, "/leave");
    expect(await isSignedIn(goTo(site, browser))).toBe(true);
    await submit(browser, "/leave");
    expect(await isSignedIn(browser)).toBe(false);
  });

  it("is cleared at the root, if the site has moved under a path", async () => {
    const before = await serveSchool();
    const browser = await joinWithPlainNames(before.address);
    await before.stop();
    goTo(await serveSchoolWith({ data: before.data, basePath: "/games" }), browser);
    const { response } = await browser.send("/leave", { token: (await browser.open("/")).token });
    expect(response.headers.getSetCookie()).toContainEqual(
      expect.stringMatching(/^statemaze-seeker=; Path=\/;/),
    );
  });

  it("signs the admin in until it is signed out", async () => {
    const site = await startSite();
    await setAdminPassword(site.store, PASSWORD);
    const key = new DerivedKey(await loadSigningKey(site.store), "statemaze-admin");
    const content = [
      Date.now() + 3_600_000,
      secretFingerprint(await readAdminPasswordHash(site.store)),
    ];
    const [laptop, phone] = [site.client(), site.client()];
    for (const device of [laptop, phone])
      device.cookies.set("statemaze-admin", key.encrypt(content));
    const copy = via(site, laptop);
    expect(await isAdmin(copy)).toBe(true);
    await submit(laptop, "/admin/sign-out");
    expect(await Promise.all([laptop, copy, phone].map(isAdmin))).toEqual([false, false, true]);
  });
});
