import { describe, expect, it } from "vitest";
import { signedIn } from "../support/admin.js";
import type { Client } from "../support/client.js";
import { serve } from "../support/command.js";
import { scratchFolder } from "../support/folders.js";
import { ADMIN_EXAMPLES } from "./admin-examples.js";
import { AUDIT_TAB, accessFaults, markupFaults } from "./audit.js";
import { CHROMIUM, useChromium } from "./chromium.js";

/** Only to catch a hang: one test audits every page. */
const PATIENCE_MS = 300_000;

/** The password is the generated one, since only that has a form to change it. */
async function newAdmin(): Promise<Client> {
  const { address, output } = await serve(scratchFolder());
  return signedIn(address, /^Admin password: (\S+)$/m.exec(output.stdout)?.[1]);
}

it("every kind of admin page is valid, and has no script", async () => {
  const admin = await newAdmin();
  for (const [name, reach] of Object.entries(ADMIN_EXAMPLES)) {
    const page = await reach(admin);
    expect
      .soft(name === "a wrong code" ? [404] : [200, 403, 409, 410, 422], name)
      .toContain(page.status);
    expect.soft(await markupFaults(page), name).toEqual([]);
  }
});

describe.skipIf(!CHROMIUM)("in Chromium", { timeout: PATIENCE_MS }, () => {
  const openTab = useChromium();

  it("every kind of admin page fits a phone, and passes axe in light and dark", async () => {
    const admin = await newAdmin();
    const tab = await openTab(AUDIT_TAB);
    // Maps and pictures are behind the guard too.
    const cookies = [...admin.cookies].map(([name, value]) => ({
      name,
      value,
      url: admin.address,
    }));
    await tab.context().addCookies(cookies);
    for (const [name, reach] of Object.entries(ADMIN_EXAMPLES)) {
      expect.soft(await accessFaults(tab, await reach(admin)), name).toEqual([]);
    }
  });
});
