import { click, paste, pathOf, preview } from "../classroom/school.js";
import { Client } from "../support/client.js";
import type { AdminExamples } from "./admin-examples.js";

const CLASS =
  "Name\nAda Lovelace\nZoë O'Neill\n李明\nمريم\nada lovelace\nWolfeschlegelsteinhausenbergerd";

export const SEEKER_EXAMPLES: AdminExamples = {
  "no seekers": (admin) => admin.open("/admin/seekers"),
  "the preview of a list": (admin) =>
    preview(
      admin,
      "First name,Last name,E-mail\nIda,Vale,ida@example.org\nKit,Moss,kit@example.org\nTotal,,2",
    ),
  "a sheet of cards": (admin) => paste(admin, CLASS),
  "a bad address for cards": (admin) => click(admin, "Use this address", { address: "a b" }),
  "a group of seekers": (admin) => admin.open("/admin/seekers?group=7B"),
  "the question before deleting a group": (admin) => click(admin, "Delete this class"),
  "a list with a bad name": (admin) => paste(admin, `Ada\n${"x".repeat(40)}`),
  "a list with a name in use": (admin) => paste(admin, "Ada Lovelace\nBo"),
  "a seeker": async (admin) => {
    const grace = new Client(admin.address);
    await grace.join("Grace");
    const [move = ""] = (await grace.open("/play/oop-cavern")).buttons();
    await grace.walk(move);
    return admin.open(await pathOf(admin, "Grace"));
  },
  "the closed door": async (admin) => {
    await admin.open("/admin/seekers");
    await click(admin, "Close joining");
    return new Client(admin.address).open("/");
  },
};
