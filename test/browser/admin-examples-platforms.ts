import { expect } from "vitest";
import { submit } from "../classroom/assignments/lesson.js";
import { connect, SOON } from "../lti/course.js";
import { IDA, VALE } from "../lti/platform.js";
import { Client } from "../support/client.js";
import { send } from "../support/teachers.js";
import type { AdminExamples } from "./admin-examples.js";

let course: Awaited<ReturnType<typeof connect>>;
let made: Awaited<ReturnType<typeof course.addLink>>;
let pupil: Client;

export const PLATFORM_EXAMPLES: AdminExamples = {
  "no platforms": (admin) => admin.open("/admin/platforms"),
  "a registration link": (admin) => send(admin, "/admin/platforms/link"),
  "a platform that has registered": async (admin) => {
    course = await connect(admin);
    return course.registered;
  },
  "a used registration link": ({ address }) => new Client(address).open("/lti/register"),
  "a platform's details, mistyped": (admin) =>
    send(admin, "/admin/platforms", { ...course.platform.details, issuer: "moodle" }),
  "the question before removing a platform": (admin) =>
    send(admin, /action="([^"]+\/remove)"/.exec(admin.page.html)[1]),
  "a refused launch": async () => (await course.launch(IDA)).page,
  "a frame with no cookies": ({ address }) =>
    new Client(address).open(
      `/lti/login?cookies=set&${new URLSearchParams(course.platform.login(IDA))}`,
    ),
  "the choice of a game for a course": async () => (await course.launch(VALE)).page,
  "a link to add to a course": async () => {
    made = await course.addLink({ game: "oop-cavern", "team-size": "2" });
    return made.teacher.page;
  },
  "a team, after a launch": async () => {
    pupil = await course.launch(IDA, { link: made.link });
    return pupil.page;
  },
  "marks that are not delivered": async () => {
    const { teacher, path } = made;
    course.platform.faults.set("/items", (_, response) => response.sendStatus(503));
    await submit(pupil, { name: "team" }, { team: "Owls" });
    await send(teacher, `${path}/clock`, { action: "end" });
    await expect.poll(async () => (await teacher.open(path)).html, SOON).toContain("/resend");
    return teacher.page;
  },
};
