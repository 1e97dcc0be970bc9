// Walks the whole route table with the real ids of one teacher's things, so a new route is covered
// as soon as it is added. A route with a new kind of parameter fails until `params` has one.
import { expect, it } from "vitest";
import { ADMIN_ROUTES, PUBLIC_ROUTES } from "../../src/web/app.js";
import { cardsOn, GATE, openSchool, paste, pathOf, withCard } from "../classroom/school.js";
import { PNG, upload } from "../editor/editor-site.js";
import { PICTURE_QUIZ } from "../editor/quiz-site.js";
import { connect } from "../lti/course.js";
import { Client, type Page } from "../support/client.js";
import { filesIn } from "../support/files.js";
import { addTeacher, send } from "../support/teachers.js";

/** The names of her pupil, class, game and quiz, and the pupil's school ID. */
const SECRETS = /quillon|kestrels|portcullis|X-4417|Year 7/i;

const lastPartOf = ({ response }: Page) => new URL(response.url).pathname.split("/").at(-1);

/** Ms Vale has one of everything. */
async function furnish(admin: Client) {
  const vale = await addTeacher(admin, "Ms Vale");
  const cells = PICTURE_QUIZ.replace("Blue", "Portcullis");
  const draft = lastPartOf(await send(vale, "/admin/quiz", { cells }));
  const name = vale.page.first("img").attribute("src").split("/").at(-1);
  const text = GATE.replace("The Gate", "Portcullis").replace("- [", `![A dot](${name})\n\n- [`);
  const game = `${vale.id}_quiz`;
  await upload(vale, "/admin/games", { "quiz.md": text });
  await upload(vale, `/admin/games/${game}/pictures`, { [name]: PNG });
  const preview = lastPartOf(await send(vale, `/admin/games/${game}/preview`));
  const cards = await paste(vale, "Name\tID\nQuillon\tX-4417", "Kestrels");
  const set = await send(vale, "/admin/assignments", { game, class: "Kestrels" });
  const code = set.first("*", { id: "code" }).text;

  const pupil = await withCard(admin.address, "Quillon", cardsOn(cards).Quillon);
  await pupil.open("/play/gate");
  await pupil.walk("knock");
  await send(pupil, `/go/${code}`, { seeker: "Quillon" });
  await pupil.walk("knock");

  const id = (await pathOf(vale, "Quillon")).split("/").at(-1);
  const list = await vale.open("/admin/seekers?group=Kestrels");
  const classId = list.first("input", { type: "hidden", name: "class" }).attribute("value");
  // A colleague from a learning platform shares a course's class with her, and is choosing its game.
  const { teacher: colleague, choice } = await (await connect(admin)).addLink({ game: "gate" });
  await send(colleague, "/admin/group/share", { class: "Year 7 Maths", colleague: vale.id });
  const params = {
    choice,
    platform: (await admin.open("/admin/platforms")).html.match(/edit=(\w+)/)[1],
    game,
    preview,
    draft,
    code,
    id,
    sheet: lastPartOf(cards),
    teacher: vale.id,
    number: "1",
    name,
  };
  return { vale, pupil, classId, params };
}

/** These name nothing of a teacher's, or are the door that her code is meant to open. */
const NOT_WALKED = ["/go", "/go/:code", "/guest", "/leave", "/admin/sign-out"];

/** These take the visitor's own things, so they are sent nothing that would make one. */
const OWN_FORMS = ["/admin", "/admin/games", "/admin/quiz", "/admin/password"];

it("no route shows or changes a teacher's things for a stranger, a pupil or another teacher", async () => {
  const { admin, address, data } = await openSchool();
  const { vale, pupil, classId, params } = await furnish(admin);
  const moss = await addTeacher(admin, "Mr Moss");
  const otherPupil = await withCard(address, "Bo", cardsOn(await paste(moss, "Bo")).Bo);

  const routes = [...ADMIN_ROUTES, ...PUBLIC_ROUTES].filter(
    ({ path }) => !NOT_WALKED.includes(path),
  );
  const addressOf = (path: string, game = params.game) =>
    path.replace(/[:*](\w+)/g, (_, name) => {
      expect(params, path).toHaveProperty(name);
      return name === "game" ? game : params[name];
    });
  const named = { group: classId, class: classId, game: params.game, next: params.game };
  const query = `?${new URLSearchParams(named)}`;
  const form = {
    ...named,
    ...{
      confirm: "yes",
      name: "Taken",
      names: "Intruder",
      title: "Taken",
      text: GATE,
      address: "a.test",
    },
    ...{
      colleague: moss.id,
      heir: moss.id,
      hidden: "no",
      joining: "closed",
      key: "quillon",
      off: "riddler",
    },
    ...{
      place: "Gate",
      answer: "a lute",
      "school-id": "0",
      move: "knock",
      turn: "0",
      version: "",
      points: "9",
    },
    ...{ theme: "space", order: "any", password: "an intruder's password", language: "en" },
  };

  // Without this, a mistake in the addresses would make the rest pass.
  for (const { method, path } of routes.filter((route) => !route.isOwnerOnly)) {
    if (method === "get" && path.startsWith("/admin"))
      expect.soft((await vale.open(addressOf(path) + query)).status, path).toBe(200);
  }

  const before = filesIn(data);
  const visitors = {
    stranger: new Client(address),
    "another's pupil": otherPupil,
    teacher: moss,
    "her pupil": pupil,
  };
  for (const [who, visitor] of Object.entries(visitors)) {
    const { token } = await visitor.send("/resume");
    for (const { method, path, isOwnerOnly } of routes) {
      const isAdmin = path.startsWith("/admin");
      if (visitor === pupil && !isAdmin) continue;
      const fields = OWN_FORMS.includes(path) ? { token, name: "Nobody" } : { token, ...form };
      // A game that every teacher has must not lead to her class or her preview either.
      const addresses = new Set([
        addressOf(path),
        ...(isAdmin && method === "get" ? [addressOf(path, "gate")] : []),
      ]);
      for (const target of [...addresses].flatMap((one) =>
        method === "get" ? [one, one + query] : one,
      )) {
        const label = `${who}: ${method} ${target}`;
        const page = await visitor.send(target, method === "post" ? fields : undefined);
        if (visitor !== pupil) expect.soft(page.html, label).not.toMatch(SECRETS);
        expect.soft(page.status, label).toBeLessThan(500);
        if (isAdmin && visitor !== moss && path !== "/admin")
          expect.soft(page.status, label).toBe(method === "get" ? 303 : 403);
        const isHers = isOwnerOnly || (path.includes(":") && !target.includes("/gate"));
        if (isAdmin && visitor === moss && isHers) expect.soft(page.status, label).toBe(404);
      }
    }
    expect(filesIn(data), who).toEqual(before);
  }
});
