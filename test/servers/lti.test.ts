import { describe, expect, it } from "vitest";
import { ALL_RIGHT, playThrough } from "../classroom/assignments/lesson.js";
import { connect, folderWithQuiz, reasonOn, SOON } from "../lti/course.js";
import { IDA, KIT } from "../lti/platform.js";
import { PASSWORD, signedIn } from "../support/admin.js";
import { ready, start } from "../support/command.js";
import { postgres, useCluster } from "../support/postgres.js";
import { via } from "./pair.js";

function serve(...args: string[]) {
  return ready(start(["serve", ...args], { env: { STATEMAZE_ADMIN_PASSWORD: PASSWORD } }));
}

it("delivers a mark after a kill -9 that came straight after its move", async () => {
  const data = folderWithQuiz();
  const first = await serve("--data", data, "--port", "0");
  const { platform, launch, addLink } = await connect(await signedIn(first.address));
  const { link } = await addLink();
  platform.faults.set("/token", (_, response) => response.sendStatus(503));
  await playThrough(await launch(IDA, { link }), ALL_RIGHT);
  await first.stop("SIGKILL");

  platform.faults.clear();
  await serve("--data", data, "--port", new URL(first.address).port);
  await expect.poll(() => platform.markOf(IDA, link), SOON).toBe("4/4");
});

describe.skipIf(!postgres)("two servers on one database", () => {
  const cluster = useCluster();

  it("take a launch once, make one pupil, and send each mark once", async () => {
    const args = [
      "--data",
      folderWithQuiz(),
      "--port",
      "0",
      "--database",
      await cluster.freshDatabase(),
    ];
    const [a, b] = await Promise.all([serve(...args), serve(...args)]);
    const { platform, launch, logIn, addLink } = await connect(await signedIn(a.address));
    const { link, teacher, path } = await addLink();

    const { client, state, claims } = await logIn(IDA, { link });
    const fields = { state, id_token: await platform.sign(claims) };
    const pages = await Promise.all(
      [a, b].map((server) => via(server, client).open("/lti/launch", fields)),
    );
    expect(pages.map((page) => page.state ?? reasonOn(page)).sort()).toEqual([
      "A1",
      "This sign-in has been used already.",
    ]);

    const [kit] = await Promise.all(
      [b, a].map((server) => launch(KIT, { link }, via(server, client))),
    );
    await playThrough(kit, ALL_RIGHT);
    await playThrough(await launch(IDA, { link }), ALL_RIGHT);
    await expect
      .poll(async () => (await teacher.open(path)).html, SOON)
      .toContain("Marks delivered: 2");
    expect(teacher.page.first("tbody").all("tr")).toHaveLength(2);
    expect(platform.calls.filter((call) => call.endsWith("/scores"))).toHaveLength(2);
    expect(kit.page.response.headers.get("content-security-policy")).toContain(platform.address);
  });
});
