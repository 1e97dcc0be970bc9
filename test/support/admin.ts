import { Client } from "./client.js";
import { ready, type Server, start } from "./command.js";
import { scratchFolder } from "./folders.js";

export const PASSWORD = "chalk and cheese";

/** A new browser, signed in as the admin. */
export async function signedIn(address: string, password = PASSWORD): Promise<Client> {
  const admin = new Client(address);
  const page = await admin.open("/admin", { token: (await admin.open("/admin")).token, password });
  if (page.first("input", { name: "password" })) throw new Error(`No sign-in: ${page.title}`);
  return admin;
}

/** The real command with a known password, and a data folder whose games can be edited. */
export async function serveSchool(
  data = scratchFolder(),
  ...args: string[]
): Promise<Server & { data: string }> {
  const env = { STATEMAZE_ADMIN_PASSWORD: PASSWORD };
  return {
    ...(await ready(start(["serve", "--port", "0", "--data", data, ...args], { env }))),
    data,
  };
}
