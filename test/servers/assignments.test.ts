import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { assign, QUIZ, submit } from "../classroom/assignments/lesson.js";
import { PASSWORD, serveSchool, signedIn } from "../support/admin.js";
import { Client } from "../support/client.js";
import { statemaze } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { postgres, useCluster } from "../support/postgres.js";
import { startPair, via } from "./pair.js";

describe.skipIf(!postgres)("two servers on one database", () => {
  const cluster = useCluster();

  it("share an assignment's places, runs and clock, and its marks outlast a backup", async () => {
    const { a, b, url, data } = await startPair(
      cluster,
      { STATEMAZE_ADMIN_PASSWORD: PASSWORD },
      { "sums.md": QUIZ },
    );
    const teacher = await signedIn(a.address);
    const { code, path, play, enter, marks, press } = await assign(teacher, {
      "team-size": "2",
      minutes: "30",
    });

    // Two pupils ask for a team's last place at once, one on each server.
    const ada = await enter("Ada", { team: "Owls" }, new Client(b.address));
    const rivals = await Promise.all([
      enter("Bo", { team: "Owls" }, new Client(a.address)),
      enter("Cy", { team: "Owls" }, new Client(b.address)),
    ]);
    const placed = rivals.filter(({ page }) => page.state === "A1");
    expect(placed).toHaveLength(1);
    const mate = via(a, placed[0]);

    // Of two answers at once, one is the team's first, and the other pupil is told of it.
    await ada.walk("east");
    await mate.open(play);
    const pages = await Promise.all([ada.answer("2"), mate.answer("7")]);
    const wasBeaten = pages.map(({ text }) => text.includes("was quicker"));
    expect(wasBeaten.toSorted()).toEqual([false, true]);
    if (wasBeaten[0]) await ada.answer("2");
    await ada.walk("east");

    // A pause on one server stops a move on the other, and a double tap across both gives time once.
    await press("pause");
    expect((await ada.answer("4")).text).toContain("that move was not made");
    const { action, fields } = teacher.page.form("action", "extend");
    await Promise.all(
      [a, b].map((server) => via(server, teacher).send(action, { ...fields, minutes: "60" })),
    );
    await press("start");
    expect((await ada.open(play)).text).toMatch(/ (8\d|90):\d\d left/);
    await ada.answer("4");

    // A pupil asks on one server to be let in, and the teacher approves on the other.
    const phone = await enter("Ada", {}, new Client(b.address));
    await submit(phone, { name: "ask", value: "yes" }, { seeker: "Ada" });
    const [approval] = (await teacher.open(path)).buttons("approve");
    await teacher.press("approve", approval);
    expect((await phone.open(`/go/${code}/asked`)).state).toBe("C1");

    const team = Object.values(await marks()).filter(({ Team }) => Team === "Owls");
    expect(team.map(({ Score }) => Score)).toEqual(Array(2).fill(wasBeaten[0] ? "2" : "3"));
    const csvFrom = async (client: Client) => (await client.send(`${path}/results.csv`)).html;
    const csv = await csvFrom(teacher);
    await vi.waitFor(async () => expect(await csvFrom(via(b, teacher))).toBe(csv), 10_000);

    // The site moves to files, where the marks are the same and the team plays on.
    const [file, copy] = [join(scratchFolder(), "site.jsonl"), scratchFolder()];
    expect((await statemaze(["backup", file, "--database", url])).code).toBe(0);
    expect((await statemaze(["restore", file, "--data", copy])).code).toBe(0);
    const restored = await serveSchool(copy, join(data, "games"));
    expect(await csvFrom(await signedIn(restored.address))).toBe(csv);
    const again = via(restored, ada);
    await again.open(play);
    expect((await again.walk("east")).state).toBe("D1");
  });
});
