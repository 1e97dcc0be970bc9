import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { scratchFolder } from "../support/folders.js";
import { startSite } from "../support/site.js";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>';

async function gallery() {
  const folder = join(scratchFolder(), ".dotted");
  mkdirSync(join(folder, "art"), { recursive: true });
  const pictures = ["art/old map.svg", "link.png", "tale.md", "../outside.svg"];
  const text = pictures.map((name) => `![A picture](${name})`).join("\n\n");
  writeFileSync(join(folder, "tale.md"), `## Hall\n\n${text}\n\n[Go](javascript:alert(1))`);
  for (const name of ["art/old map.svg", "unused.svg", "../outside.svg"])
    writeFileSync(join(folder, name), SVG);
  symlinkSync("tale.md", join(folder, "link.png"));
  return (await startSite((await loadGames(folder)).games)).playing("tale");
}

describe("a game's folder", () => {
  it("serves a picture that the game shows, with its scripts forbidden", async () => {
    const ada = await gallery();
    const { html, response } = await ada.send(ada.page.first("img")?.attribute("src") ?? "");
    expect([html, response.headers.get("content-type")]).toEqual([SVG, "image/svg+xml"]);
    expect(response.headers.get("content-security-policy")).toMatch(/default-src 'none'.*sandbox/);
  });

  it("serves nothing else, and links to no script", async () => {
    const ada = await gallery();
    expect(ada.page.html).not.toMatch(/href="javascript/);
    for (const name of [
      "tale.md",
      "link.png",
      "unused.svg",
      "..%2Foutside.svg",
      "art%2F..%2Ftale.md",
    ]) {
      expect((await ada.send(`/play/tale/pictures/${name}`)).status).toBe(404);
    }
  });
});
