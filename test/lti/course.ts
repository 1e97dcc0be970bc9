import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { QUIZ, submit } from "../classroom/assignments/lesson.js";
import { serveSchoolWith, signedIn } from "../support/admin.js";
import { Client, type Page } from "../support/client.js";
import { scratchFolder } from "../support/folders.js";
import { send } from "../support/teachers.js";
import { TestPlatform, VALE } from "./platform.js";

/** For `expect.poll`. The outbox looks for marks once a second. */
export const SOON = { timeout: 30_000 };

export const reasonOn = (page: Page) => page.first("*", { id: "reason" })?.text;

export function folderWithQuiz(): string {
  const data = scratchFolder();
  mkdirSync(join(data, "games"));
  writeFileSync(join(data, "games", "sums.md"), QUIZ);
  return data;
}

/** The owner's registration link, as a platform would open it. */
export async function registrationPath(owner: Client, platform: TestPlatform): Promise<string> {
  const link = new URL(
    (await send(owner, "/admin/platforms/link")).first("*", { id: "registration" }).text,
  );
  link.searchParams.set("openid_configuration", `${platform.address}/configuration`);
  link.searchParams.set("registration_token", "let-me-in");
  return link.pathname + link.search;
}

/** Registers a new platform with the owner's site, and gives the ways to come in from it. */
export async function connect(owner: Client) {
  const platform = await TestPlatform.start();
  const registered = await new Client(owner.address).open(await registrationPath(owner, platform));

  /** A browser that has begun a launch, and what the platform would answer. */
  const logIn = async (person, options = {}, client = new Client(owner.address)) => {
    const { response } = await client.send("/lti/login", platform.login(person, options));
    const query = new URL(response.headers.get("location")).searchParams;
    return { client, query, state: query.get("state"), claims: platform.claimsFor(query) };
  };
  const launch = async (person, options = {}, browser?: Client) => {
    const { client, state, claims } = await logIn(person, options, browser);
    await client.open("/lti/launch", { state, id_token: await platform.sign(claims) });
    return client;
  };
  /** Deep linking, by a teacher who is then at the new assignment's page. */
  const addLink = async (rules = {}) => {
    const teacher = await launch(VALE);
    const choice = teacher.page.response.url.split("/").at(-1);
    const page = await submit(teacher, { name: "game" }, { game: "sums", ...rules });
    const link = await platform.readDeepLink(
      page.first("input", { name: "JWT" }).attribute("value"),
    );
    const code = link.custom.assignment;
    return { teacher, choice, link, code, path: `/admin/assignments/${code}` };
  };
  return { platform, registered, logIn, launch, addLink };
}

/** A server with the quiz, a platform, and one link in its course. */
export async function startCourse(rules = {}, options = {}) {
  const school = await serveSchoolWith({ data: folderWithQuiz(), ...options });
  const owner = await signedIn(school.address);
  const connection = await connect(owner);
  return { ...school, owner, ...connection, ...(await connection.addLink(rules)) };
}
