import { click, paste, pathOf } from "../admin/seekers-school.js";
import { Client, type Page } from "../support/client.js";

const CLASS =
  "Name\nAda Lovelace\nZoë O'Neill\n李明\nمريم\nada lovelace\nWolfeschlegelsteinhausenbergerd";

type Example = (admin: Client, server: { readonly address: string }) => Promise<Page>;

export const SEEKER_EXAMPLES: Record<string, Example> = {
  "no seekers": (admin) => admin.open("/admin/seekers"),
  "a group of seekers": async (admin) => {
    await paste(admin, CLASS);
    return admin.open("/admin/seekers?group=7B");
  },
  "a list with a bad name": (admin) => paste(admin, `Ada\n${"x".repeat(40)}`),
  "a list with a name in use": async (admin) => {
    await paste(admin, "Ada");
    return paste(admin, "Ada\nBo");
  },
  "a sheet of cards": (admin) => paste(admin, CLASS),
  "a seeker": async (admin, { address }) => {
    const ada = new Client(address);
    await ada.join("Ada");
    const [move = ""] = (await ada.open("/play/oop-cavern")).buttons();
    await ada.walk(move);
    return admin.open(await pathOf(admin, "Ada"));
  },
  "the question before deleting a group": async (admin) => {
    await paste(admin, CLASS);
    await admin.open("/admin/seekers?group=7B");
    return click(admin, "Delete this group");
  },
  "the closed door": async (admin, { address }) => {
    await admin.open("/admin/seekers");
    await click(admin, "Close joining");
    return new Client(address).open("/");
  },
};
