import { pipeline } from "node:stream/promises";
import { resultsCsv } from "../../classroom/results.js";
import { hasErrorCode } from "../../store/errors.js";
import { slugify } from "../../text/names.js";
import { noSuchGame } from "../http/page-error.js";
import type { PageRequest } from "../http/page-request.js";
import { type Company, companyOf } from "./company.js";

const PATH = "/admin/results.csv";

/** Excel splits at commas or at semicolons, as the computer's language has it. */
export function resultLinks(company: Company, game?: string) {
  return {
    commas: company.link(PATH, { game }),
    semicolons: company.link(PATH, { game, separator: "semicolon" }),
  };
}

export async function sendResults(visit: PageRequest): Promise<void> {
  const { pupils, group } = await companyOf(visit);
  const asked = visit.query("game");
  const games = visit.site.admin.registry
    .all()
    .filter(({ id }) => asked === undefined || id === asked);
  if (asked !== undefined && games.length === 0) throw noSuchGame();

  const name = slugify(["results", asked, group].join(" "));
  visit.response.attachment(`${name}.csv`).set("Cache-Control", "no-store");
  const delimiter = visit.query("separator") === "semicolon" ? ";" : ",";
  const csv = resultsCsv(pupils, games, { delimiter, withMatches: asked === undefined });
  await pipeline(csv, visit.response).catch((error) => {
    // A download that is cancelled is no fault of ours.
    if (!hasErrorCode(error, "ERR_STREAM_PREMATURE_CLOSE")) throw error;
  });
}
