import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { startCourse } from "../lti/course.js";
import { IDA, TestPlatform, VALE } from "../lti/platform.js";
import { scratchFolder } from "../support/folders.js";
import { findProgram } from "../support/needs.js";
import { CHROMIUM, CLASSROOM_HOST, useChromium } from "./chromium.js";

const openssl = findProgram("openssl");

/** A proxy that ends TLS. It is given the site's address once that has started. */
async function startProxy() {
  const cwd = scratchFolder();
  const command = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test";
  execFileSync(openssl, command.split(" "), { cwd, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  const proxy = { target: "", address: "" };
  const server = createServer({ key, cert }, (request, response) => {
    const headers = { ...request.headers, "x-forwarded-proto": "https" };
    const onward = forward(
      proxy.target + request.url,
      { method: request.method, headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward).on("error", () => response.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  proxy.address = `https://${CLASSROOM_HOST}:${server.address().port}`;
  return proxy;
}

/** Opens a platform's page, and presses the button in its frame that begins the login. */
async function openFrame(tab, platform: TestPlatform, login) {
  await tab.goto(`${platform.address}/course?${new URLSearchParams(login)}`);
  const frame = tab.frameLocator("iframe");
  await frame.getByRole("button").click();
  return frame;
}

const pressContinue = (where) => where.locator('form[action$="/lti/launch"] button').click();

async function walkEast(where) {
  await where.locator('button[value="east"]').click();
  await where.locator('main[data-state="B1"]').waitFor();
}

describe.skipIf(!CHROMIUM)("in another site's frame", () => {
  const openTab = useChromium();

  it.skipIf(!openssl)(
    "a teacher adds a link and a pupil plays, with cookies that work only there",
    async () => {
      const proxy = await startProxy();
      const { platform, link, address } = await startCourse({}, { trustProxy: 1 });
      proxy.target = address;
      platform.tool.initiate_login_uri = `${proxy.address}/lti/login`;
      platform.tool.redirect_uris = [`${proxy.address}/lti/launch`];
      const tab = await openTab({ ignoreHTTPSErrors: true });

      let frame = await openFrame(tab, platform, platform.login(VALE));
      await pressContinue(frame);
      await frame.getByLabel("Game", { exact: true }).selectOption("sums");
      await frame.locator("main button.primary").click();
      await frame.getByRole("button", { name: "Add to the course" }).click();
      await frame.getByText("ltiResourceLink").waitFor();

      frame = await openFrame(tab, platform, platform.login(IDA, { link }));
      await pressContinue(frame);
      await walkEast(frame);
      const cookies = await tab.context().cookies();
      expect(cookies.map(({ name }) => name).join()).not.toMatch(/admin|login/);
      expect(cookies.filter(({ partitionKey }) => !partitionKey)).toEqual([]);
    },
  );

  it("that gets no cookies, a button opens the game in a tab", async () => {
    const { platform, link, address } = await startCourse();
    const site = address.replace("127.0.0.1", CLASSROOM_HOST);
    platform.tool.initiate_login_uri = `${site}/lti/login`;
    platform.tool.redirect_uris = [`${site}/lti/launch`];
    const tab = await openTab();
    const frame = await openFrame(tab, platform, platform.login(IDA, { link }));
    const button = frame.getByRole("button", { name: "Open in a new tab" });
    const [opened] = await Promise.all([tab.context().waitForEvent("page"), button.click()]);
    await pressContinue(opened);
    await walkEast(opened);
    expect(platform.calls.filter((path) => path === "/auth")).toHaveLength(1);
  });

  it("of a platform that was not added, nothing is shown", async () => {
    const { platform } = await startCourse();
    const [other, tab] = [await TestPlatform.start(), await openTab()];
    other.tool = platform.tool;
    const blocked = tab.waitForEvent("console", (message) =>
      message.text().includes("frame-ancestors"),
    );
    const frame = await openFrame(tab, other, other.login(IDA));
    await blocked;
    expect(await frame.locator("#reason").count()).toBe(0);
  });
});
