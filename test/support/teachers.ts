import { Client, type Page } from "./client.js";

export const TEACHER_PASSWORD = "red pen and coffee";

/** Sends a form as a page of this browser's would. */
export async function send(client: Client, path: string, fields = {}): Promise<Page> {
  return client.open(path, { token: (await client.send("/resume")).token, ...fields });
}

/** The path of the invitation that a page shows. */
export function invitationOn(page: Page): string {
  const link = page.first("a", { id: "invitation" })?.attribute("href");
  if (!link) throw new Error(`No invitation on "${page.title}".`);
  return new URL(link).pathname;
}

/** A browser in which a teacher has accepted the owner's invitation. It knows their `id`. */
export async function addTeacher(owner: Client, name: string): Promise<Client & { id: string }> {
  const link = invitationOn(await send(owner, "/admin/teachers", { name }));
  const teacher = new Client(owner.address);
  await send(teacher, link, { password: TEACHER_PASSWORD });
  const row = owner.page.all("tr").find((one) => one.first("th")?.text === name);
  const id = row?.first("form")?.attribute("action")?.split("/").at(-2) ?? "";
  return Object.assign(teacher, { id });
}

export async function isAtAdminPages(client: Client): Promise<boolean> {
  return (await client.send("/admin/seekers")).status === 200;
}
