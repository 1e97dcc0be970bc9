import { hash } from "node:crypto";
import { createSeeker, renewSecretWords } from "../../accounts/sign-in.js";
import { type Batch, makeCards } from "../../classroom/cards.js";
import { type ClassList, readClassList } from "../../classroom/class-list.js";
import { moveToGroup, parseGroup } from "../../classroom/groups.js";
import { hasError } from "../../engine/problem.js";
import { isRefusal } from "../../engine/state.js";
import type { Form } from "../http/form.js";
import type { PageRequest } from "../http/page-request.js";
import { showAdminPage } from "../render/admin-page.js";
import type { Site } from "../site.js";
import { type Draft, pasteModel } from "./list.js";
import { deliver, type Sheet } from "./tray.js";
import { membersPhrase, sentenceOf } from "./wording.js";

/** What the teacher may do about the names that belong to a seeker already. */
const CHOICES = ["skip", "move", "renew"] as const;

type Choice = (typeof CHOICES)[number];

/** Even the refusals are inside, since the second click of two finds the names taken by the first. */
export function enrol(visit: PageRequest, form: Form): Promise<void> {
  return deliver(visit, form, () => sheetOrRefusal(visit, form));
}

async function sheetOrRefusal(visit: PageRequest, form: Form): Promise<Sheet | undefined> {
  const { site } = visit;
  const typed = { names: form.required("names"), group: form.optional("group") ?? "" };
  const group = parseGroup(typed.group, await site.admin.roster.all());
  const list = await readClassList(typed.names, site.admin.roster);

  if (isRefusal(group)) {
    return showAgain(visit, 422, { ...typed, fault: { field: "group", message: group.refusal } });
  }
  if (hasError(list.problems)) {
    const fault = {
      field: "names",
      message: "Nobody was added. Mend the list, and send it again.",
    };
    return showAgain(visit, 422, { ...typed, fault, problems: list.problems.map(sentenceOf) });
  }

  // A choice holds only for the seekers that it was asked about, as the list can still be edited.
  const about = hash("sha256", list.taken.map((pupil) => pupil.id).join());
  const choice = CHOICES.find(
    (one) => one === form.optional("taken") && about === form.optional("about"),
  );
  if (list.taken.length > 0 && !choice) {
    const fault = { field: "taken", message: "Some of these names are in use. Choose what to do." };
    return showAgain(visit, 409, { ...typed, fault, taken: list.taken, about });
  }
  const label = membersPhrase(
    list.fresh.length + (choice === "renew" ? list.taken.length : 0),
    group.name,
  );
  return { label, ...(await admit(site, list, group.name, choice)) };
}

async function admit(
  { store, log }: Site,
  list: ClassList,
  group: string,
  choice: Choice = "skip",
): Promise<Batch> {
  const { fresh, taken, problems } = list;
  if (choice !== "skip") for (const pupil of taken) await moveToGroup(store, pupil, group);
  const [renewed, kept] = choice === "renew" ? [taken, []] : [[], taken];
  const orders = [
    ...fresh.map((name) => ({ name: name.name, make: () => createSeeker(store, name, group) })),
    ...renewed.map((pupil) => ({ name: pupil.name, make: () => renewSecretWords(store, pupil) })),
  ];
  const { cards, notes } = await makeCards(orders, log);
  const unchanged = kept.map(({ name }) => `${name} keeps their secret words, so has no new card.`);
  return { cards, notes: [...problems.map(sentenceOf), ...unchanged, ...notes] };
}

async function showAgain(visit: PageRequest, status: number, draft: Draft): Promise<undefined> {
  const model = pasteModel(await visit.site.admin.roster.all(), draft);
  showAdminPage(visit, {
    view: "classroom/seekers/paste",
    section: "seekers",
    title: "Add seekers",
    status,
    model,
  });
}
