import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadGames } from "../../src/index.js";
import { readTex } from "../../src/text/tex.js";
import { scratchFolder } from "../support/folders.js";
import { gameOf } from "../support/games.js";
import { startSite } from "../support/site.js";

const onePage = (settings: string, format = 2) =>
  `# Quiz\nformat: ${format}\n\n## Room\n${settings}\n\n- [Out](#end)\n\n## End\nending: win\n`;

async function open(text: string) {
  return (await startSite([gameOf(text)])).playing("test");
}

function send(seeker, answers: Record<string, string>) {
  const { action, fields } = seeker.page.formWith("*", { name: "answer" });
  return seeker.open(action, { ...fields, ...answers });
}

it("plays the fractions example to a score", async () => {
  const seeker = await open(readFileSync("test/examples/fractions.md", "utf8"));
  const stores = await seeker.walk("east");
  expect(stores.text).toContain("Question 1 of 3");
  expect(stores.first("math")).toBeUndefined();
  const [, a, b] = /(\d) crew get (\d)/.exec(stores.text).map(Number);
  const explained = await seeker.answer(`${a * b}`);
  expect(explained.first("math").attribute("alttext")).toBe(`${a}×${b}=${a * b}`);

  expect((await seeker.walk("east")).all("mfrac")).toHaveLength(2);
  await seeker.answer("14/16");
  const boxes = (await seeker.walk("east")).all("input", { type: "checkbox" });
  expect(boxes.map((box) => box.attribute("name"))).toEqual(["answer", "answer-2", "answer-3"]);
  const tick = (...values: string[]) =>
    send(
      seeker,
      Object.fromEntries(
        boxes
          .map((box) => [box.attribute("name"), box.attribute("value")])
          .filter(([, value]) => values.includes(value)),
      ),
    );

  const wrong = await tick("0.5");
  expect(wrong.text).toContain("That is not quite it.");
  expect(wrong.all("input", { checked: "" }).map((box) => box.attribute("value"))).toEqual(["0.5"]);
  await tick("0.5", "2/4");
  expect((await seeker.walk("east")).first("*", { id: "score" }).text).toBe("3 of 4 points");
});

describe("a question's page", () => {
  it("is the same whichever option is right, and has no explanation or feedback", async () => {
    const pageIfRight = async (right: string) => {
      const options = `option: a\nfeedback: Said of a, if ${right}.\noption: b\nanswer: ${right}`;
      const { page } = await open(onePage(`question: Q\n${options}\nexplain: It is ${right}.`));
      return page.html.replaceAll(page.token, "");
    };
    expect(await pageIfRight("a")).toBe(await pageIfRight("b"));
  });

  it("takes a single choice in one tap, and shows its feedback", async () => {
    const seeker = await open(
      onePage(
        "question: Q\noption: a\nfeedback: Too low.\noption: b\nfeedback: Just so.\nanswer: b\nexplain: Because.",
      ),
    );
    const wrong = await seeker.press("answer", "a");
    expect(wrong.text).toMatch(/“a” is not the answer\.\s*Too low\./);
    expect(wrong.text).not.toMatch(/Just so|Because/);
    expect((await seeker.press("answer", "b")).text).toMatch(
      /That is right\.\s*Just so\..*Because\./s,
    );
  });

  it("keeps the pairs that were chosen, through a refusal and a wrong answer", async () => {
    const seeker = await open(onePage("question: Q\npair: one -> 1\npair: two -> 2"));
    const chosen = () =>
      seeker.page
        .first("main")
        .all("option", { selected: "" })
        .map(({ text }) => text);
    expect((await send(seeker, { answer: "2", "answer-2": "" })).status).toBe(422);
    expect(chosen()).toEqual(["2"]);
    expect((await send(seeker, { answer: "2", "answer-2": "1" })).text).toContain(
      "Not all of those pairs",
    );
    expect(chosen()).toEqual(["2", "1"]);
    expect((await send(seeker, { answer: "1", "answer-2": "2" })).buttons()).toEqual(["out"]);
  });

  it("breaks a long value's line at a backslash", async () => {
    const { page } = await open(onePage("question: One\\\n  two\n  three\nanswer: 1"));
    expect(page.html).toContain("One<br>two three");
  });
});

describe("maths", () => {
  it.each([
    ["\\frac{a+b}{2}", "(a+b)/2"],
    ["2\\frac{1}{3}", "2 1/3"],
    ["x^{2}+y_1^{n+1}", "x^2+y_1^(n+1)"],
    ["\\sqrt{x+1}\\le\\pi", "√(x+1)≤π"],
    ["\\sqrt[3]{8}", "8^(1/3)"],
    ["90^\\circ", "90^∘"],
    ["\\sin x \\text{ cm}", "sin x cm"],
    ["\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}", "(1 2; 3 4)"],
  ])("%s reads %s as text", (tex, text) => {
    expect(readTex(tex).text).toBe(text);
  });

  it.each([
    ["$x$ and $$y$$", 2, 2],
    ["$5 or $10", 2, 0],
    ["5$ or 10$", 2, 0],
    ["\\$x\\$", 2, 0],
    ["`$x$`", 2, 0],
    ["$\\nope$", 2, 0],
    ["$x$", 1, 0],
    ["- [Take $\\frac{1}{2}$](#end)", 2, 1],
  ])("%j in format %i has %i formulas", async (text, format, count) => {
    expect((await open(onePage(`\n${text}`, format))).page.all("math")).toHaveLength(count);
  });

  it("is text in a text browser", async () => {
    const seeker = await open(onePage("\nAdd $\\frac{3}{4}$."));
    const page = await seeker.send("/play/test", undefined, { "user-agent": "Lynx/2.9.0" });
    expect(page.html).toContain("Add 3/4.");
  });

  it("brings no style, link, id or markup into the page", async () => {
    const tex = "$\\textcolor{red}{x}\\boxed{y}\\text{<b>}\\label{main}\\ref{main}$";
    const math = /<math.*<\/math>/.exec((await open(onePage(`\n${tex}`))).page.html)[0];
    expect(math).toContain('mathcolor="#ff0000"');
    expect(math).not.toMatch(/style="[^t]|href|id=|<b>/);
  });
});

it("plays a recording only when asked, and serves it in ranges", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "clip.mp3"), "0123456789");
  writeFileSync(join(folder, "film.webm"), "");
  writeFileSync(
    join(folder, "sound.md"),
    onePage("\n![Good *morning*](clip.mp3) ![A wave](film.webm)"),
  );
  const { games, problems } = await loadGames(folder);
  expect(problems).toEqual([]);
  const seeker = await (await startSite(games)).playing("sound");
  const { page } = seeker;
  expect(page.text).toContain("Good morning");
  expect(page.first("video").attribute("controls")).toBe("");
  expect(page.html).not.toContain("autoplay");
  expect(page.response.headers.get("content-security-policy")).toContain("media-src 'self'");

  const part = await seeker.send(page.first("audio").attribute("src"), undefined, {
    range: "bytes=2-4",
  });
  expect([part.status, part.html, part.response.headers.get("content-type")]).toEqual([
    206,
    "234",
    "audio/mpeg",
  ]);
});
