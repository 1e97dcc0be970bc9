import { setTimeout as sleep } from "node:timers/promises";
import { assign, submit } from "../classroom/assignments/lesson.js";
import { Client } from "../support/client.js";
import type { AdminExamples } from "./admin-examples.js";

const RULES = {
  game: "river",
  class: "9A",
  minutes: "20",
  closes: "2999-06-01T16:00",
  "team-size": "2",
  counts: "best",
  "waiting-room": "yes",
};

let lesson: Awaited<ReturnType<typeof assign>>;
let pupil: Client;

/** Every kind of page of an assignment, for its pupils and its teacher. Each follows from the one before. */
export const ASSIGNMENT_EXAMPLES: AdminExamples = {
  "a wrong code": ({ address }) => new Client(address).open("/go/BCDFGH"),
  "a waiting room": async (admin) => {
    lesson = await assign(admin, RULES);
    await lesson.enter("Hippopotomonstrosesquipedalian", { team: "Owls" });
    pupil = await lesson.enter("Otter", { team: "Owls" });
    await lesson.enter("Stoat", { team: "Bats" }, await lesson.enter("Vole", { team: "Cats" }));
    return pupil.page;
  },
  "a door, with a name that is taken": async () =>
    (await lesson.enter("Otter", { team: "Owls" })).page,
  "a pupil who has asked to come in": async () => {
    const other = await lesson.enter("Otter", { team: "Owls" });
    return submit(other, { name: "ask", value: "yes" }, { seeker: "Otter", team: "Owls" });
  },
  "a question in an attempt": async () => {
    await lesson.press("start");
    await pupil.open(lesson.play);
    await pupil.walk("hail-the-ferry");
    return pupil.answer("m".repeat(120));
  },
  "an assignment's board": (admin) => admin.open(lesson.path),
  "the projector": (admin) => admin.open(`${lesson.path}/projector`),
  "an assignment's results": (admin) => admin.open(`${lesson.path}/results`),
  "a pupil's attempts": () => lesson.openPupil("Otter"),
  "a pause": async () => {
    await lesson.press("pause");
    return pupil.open(lesson.play);
  },
  "time that is up": async (admin) => {
    const brief = await assign(admin, {
      game: "river",
      class: "9B",
      minutes: "0.001",
      attempts: "2",
    });
    const late = await brief.enter("Newt");
    await sleep(100);
    return late.open(brief.play);
  },
  "the assignments, with a form to correct": async (admin) => {
    await admin.open("/admin/assignments");
    return submit(admin, { name: "class" }, { ...RULES, minutes: "soon" });
  },
};
