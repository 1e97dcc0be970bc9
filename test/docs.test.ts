import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, it } from "vitest";
import { oopCavern } from "../src/games/cavern/cavern.js";
import { packagePath } from "../src/runtime/package-path.js";
import { examplesIn } from "./support/manual.js";
import { play } from "./support/player.js";
import { scratchStore } from "./support/site.js";

const PAGES = [
  "README.md",
  ...readdirSync(packagePath("docs")).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const FENCE = /^(`{3,})(\w*)\n([\s\S]*?)^\1$/gm;
const LINK = /\]\((?!https?:)([^)#\s]*)(?:#([^)\s]*))?\)/g;

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const withoutIndents = (code: string) => code.replace(/^ +/gm, "");
const withoutCode = (text: string) => text.replace(FENCE, "").replace(/`[^`\n]*`/g, "");

const SHIPPED = ["README.md", "LICENSE", "package.json", ...JSON.parse(read("package.json")).files];
const isShipped = (path: string) =>
  existsSync(packagePath(path)) &&
  SHIPPED.some((entry) => `${path}${sep}`.startsWith(join(entry, sep)));

/** `// …` stands for lines that an excerpt leaves out. */
const GAP = /^ *\/\/ …\n/m;

/** Each TypeScript fence is an excerpt of the last source file that the page linked to above it. */
function excerptsIn(page: string) {
  const text = read(page);
  const fences = [...text.matchAll(FENCE)].filter(([, , language]) => language === "ts");
  return fences.map(({ index, 3: code }) => {
    const links = [...text.slice(0, index).matchAll(LINK)].map(([, path]) => path);
    return {
      page,
      source: join(
        dirname(page),
        links.findLast((path) => path.endsWith(".ts")),
      ),
      code,
    };
  });
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(page: string): string[] {
  const headings = [
    ...read(page)
      .replace(FENCE, "")
      .matchAll(/^#+ (.*)/gm),
  ];
  return headings.map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the docs", () => {
  it.each(PAGES.flatMap(excerptsIn))("quote $source as it is, in $page", ({ source, code }) => {
    for (const part of code.split(GAP)) {
      expect(withoutIndents(read(source))).toContain(withoutIndents(part));
    }
  });

  it.each(PAGES)("link only to files and headings that the package has, in %s", (page) => {
    const broken = [...withoutCode(read(page)).matchAll(LINK)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !isShipped(target) || (anchor && !anchorsIn(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it("show the progress file that one move south leaves", async () => {
    const store = scratchStore();
    await play(oopCavern, "south", store);
    const [shown] = examplesIn("state-pattern.md", "json");
    const file = readFileSync(store.locate("seekers", "ada"), "utf8");
    expect(JSON.parse(file)).toMatchObject(JSON.parse(shown));
  });
});
