import { cardsOn, paste, withCard } from "../classroom/school.js";
import { submit } from "../editor/editor-site.js";
import { Client, type Page } from "../support/client.js";
import { ASSIGNMENT_EXAMPLES } from "./admin-examples-assignments.js";
import { GAME_EXAMPLES } from "./admin-examples-games.js";
import { PLATFORM_EXAMPLES } from "./admin-examples-platforms.js";
import { QUIZ_EXAMPLES } from "./admin-examples-quiz.js";
import { SEEKER_EXAMPLES } from "./admin-examples-seekers.js";
import { TEACHER_EXAMPLES } from "./admin-examples-teachers.js";
import { RIVER } from "./admin-lesson.js";

/** Kinds of page, and how a signed-in admin reaches each from the one before, on one server. */
export type AdminExamples = Record<string, (admin: Client) => Promise<Page>>;

const DOOR_EXAMPLES: AdminExamples = {
  "the sign-in": ({ address }) => new Client(address).open("/admin"),
  "a wrong password": async ({ address }) => {
    const stranger = new Client(address);
    return stranger.open("/admin", { token: (await stranger.open("/")).token, password: "no" });
  },
  "a form sent when signed out": ({ address }) => new Client(address).open("/admin/games", {}),
  "the password": (admin) => admin.open("/admin/password"),
  "a password that is too short": (admin) => submit(admin, "/admin/password", { chosen: "x" }),
  "an empty overview": (admin) => admin.open("/admin"),
  "an empty board": (admin) => admin.open("/admin/board/oop-cavern"),
};

/** What each pupil answers at the ferry. */
const ANSWERS = {
  Otter: ["piano"],
  Heron: ["keyboard", "Keyboard", "m".repeat(120)],
  Newt: [],
  Hippopotomonstrosesquipedalian: ["a map"],
};

const BOARD_EXAMPLES: AdminExamples = {
  "a busy board": async (admin) => {
    await submit(admin, "/admin/games", { name: "river", text: RIVER });
    const cards = cardsOn(await paste(admin, Object.keys(ANSWERS).join("\n"), "8C"));
    for (const [name, answers] of Object.entries(ANSWERS)) {
      const pupil = await withCard(admin.address, name, cards[name]);
      await pupil.open("/play/river");
      await pupil.walk("hail-the-ferry");
      for (const answer of answers) await pupil.answer(answer);
      if (pupil.page.buttons().includes("cross")) await pupil.walk("cross walk-home");
    }
    return admin.open("/admin/board/river");
  },
  "the questions": (admin) => admin.open("/admin/board/river/questions"),
  "an answer accepted": (admin) => admin.press("answer", "keyboard"),
  "the overview": (admin) => admin.open("/admin"),
};

export const ADMIN_EXAMPLES: AdminExamples = {
  ...DOOR_EXAMPLES,
  ...SEEKER_EXAMPLES,
  ...GAME_EXAMPLES,
  ...QUIZ_EXAMPLES,
  ...BOARD_EXAMPLES,
  ...ASSIGNMENT_EXAMPLES,
  ...TEACHER_EXAMPLES,
  ...PLATFORM_EXAMPLES,
};
