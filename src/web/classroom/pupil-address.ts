// The site's address as it is given out: on cards, beside an assignment's code, and in links.

import { z } from "zod";
import { ExpiringRecords } from "../../store/expiring-records.js";
import type { PageRequest } from "../http/page-request.js";
import { scopeOf } from "../render/admin-page.js";
import { guessOrigin, siteAddressesOf } from "./address.js";

/** The origin that each teacher typed. It lasts a school day, as tomorrow's may well differ. */
export const chosenOrigins = new ExpiringRecords("address", z.string(), 12 * 60);

/** The address that the teacher chose, or else the public one, or else the server's best guess. */
export async function readAddressForPupils(page: PageRequest): Promise<string> {
  const { store, publicUrl } = page.site;
  const chosen = await chosenOrigins.read(store, scopeOf(page).teacher);
  return page.siteAddress(
    chosen ?? publicUrl?.origin ?? guessOrigin(siteAddressesOf(page.request)),
  );
}
