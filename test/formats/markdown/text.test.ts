import { describe, expect, it } from "vitest";
import { problemsOf, read, seenAfter } from "./reading.js";

describe("prose", () => {
  it.each([
    ["*a* **b** `c` ~~d~~", "<p><em>a</em> <strong>b</strong> <code>c</code> <s>d</s></p>"],
    ["one\ntwo\\\nthree", "<p>one two<br>three</p>"],
    ["one  \ntwo \nthree  \n\nfour", "<p>one<br>two three</p><p>four</p>"],
    ["2*3*4, a*b*c and 2*pi*r", "<p>2*3*4, a*b*c and 2*pi*r</p>"],
    ["(1+2)*3*(4+5) = 2*x + 3*y", "<p>(1+2)*3*(4+5) = 2*x + 3*y</p>"],
    ["2**3 + 3**2", "<p>2**3 + 3**2</p>"],
    ["*Is it 2*3?* **2*3*4**", "<p><em>Is it 2*3?</em> <strong>2*3*4</strong></p>"],
    ["2*x* + *f*(2)", "<p>2<em>x</em> + <em>f</em>(2)</p>"],
    ["4**7**2 un*believ*able", "<p>4<strong>7</strong>2 un<em>believ</em>able</p>"],
    ["`![[map.png]]`", "<p><code>![[map.png]]</code></p>"],
    [
      "| a | b | c |\n|:-|:-:|-:|",
      '<table><thead><tr><th>a</th><th class="look-centre">b</th><th class="look-right">c</th></tr></thead></table>',
    ],
    ["### Deeper", "<h2>Deeper</h2>"],
    ["Above\n---", "<p>Above</p><hr>"],
    ["#1 in the charts", "<p>#1 in the charts</p>"],
    ["3. c\n4. d", '<ol start="3"><li>c</li><li>d</li></ol>'],
    ["-a\n-b", "<ul><li>a</li><li>b</li></ul>"],
    ["•\ta\n•\tb", "<ul><li>a</li><li>b</li></ul>"],
    ["-5 degrees", "<p>-5 degrees</p>"],
    ["| a |\n|---|", "<table><thead><tr><th>a</th></tr></thead></table>"],
    ["```\n## a\nadds: b\n<!-- c\n```", "<pre><code>## a\nadds: b\n&lt;!-- c</code></pre>"],
    ["<b>bold</b>", "<p>&lt;b&gt;bold&lt;/b&gt;</p>"],
    ["[Guard]: Halt!", "<p>[Guard]: Halt!</p>"],
    ["{1, 2} and {a, b}", "<p>{1, 2} and {a, b}</p>"],
    ["\\{x} is a set", "<p>{x} is a set</p>"],
    ["[site](https://example.org/a_(b))", '<p><a href="https://example.org/a_(b)">site</a></p>'],
    [
      "[site]\n\n## B\n[site]: https://example.org",
      '<p><a href="https://example.org">site</a></p>',
    ],
  ])("%j", (text, html) => {
    expect(seenAfter(`## Page\n${text}`).html).toBe(html);
    expect(problemsOf(`## Page\n${text}`)).toEqual([]);
  });
});

describe("comments", () => {
  it.each([
    ["a <!-- b --> c <!-- d -->", "<p>a  c</p>"],
    ["a\n<!-- b -->\nc", "<p>a c</p>"],
    ["a <!--\n\n## Cut\n```\n--> b", "<p>a b</p>"],
    ["<!-- note -->\nadds: a\n<!-- adds: b -->\nadds: c", ""],
    ["a<!-->b", "<p>ab</p>"],
    ["`<!--` and \\<!--", "<p><code>&lt;!--</code> and &lt;!--</p>"],
    ["`a` <!-- b --> `c`", "<p><code>a</code>  <code>c</code></p>"],
    ["[//]: # (a note)", ""],
  ])("%j", (text, html) => {
    expect(seenAfter(`## Page\n${text}`).html).toBe(html);
    expect(problemsOf(`## Page\n${text}`)).toEqual([]);
  });
});

describe("pictures", () => {
  it.each([
    ["map.png", "map.png"],
    ["./art/my map.PNG", "art/my map.PNG"],
    ['my%20map.svg "A title"', "my map.svg"],
    ["art\\map (1).jpg", "art/map (1).jpg"],
  ])("%j is the file %j", (address, name) => {
    const { value, problems } = read(`## Page\n![A map](${address})`);
    expect([...(value?.pictures ?? [])]).toEqual([[name, `/games/${name}`]]);
    expect(problems).toEqual([]);
  });

  it.each(["![[my map.png|A map]]", "![[my map.png|A map|200]]"])("shows Obsidian's %s", (text) => {
    expect(read(`## Page\n${text}`).value?.pictures?.has("my map.png")).toBe(true);
    expect(seenAfter(`## Page\n${text}`).html).toMatch(/^<p><img src=".*" alt="A map"><\/p>$/);
  });

  it("shows one that Google Docs has embedded", () => {
    const src = `data:image/png;base64,${"AAAA".repeat(500)}`;
    const text = `## Page\n![A dot][image1]\n## End\n\n[image1]: <${src}>`;
    expect(seenAfter(text).html).toBe(`<p><img src="${src}" alt="A dot"></p>`);
    expect(problemsOf(text)).toEqual([]);
  });

  it("shows one from an https: address", () => {
    expect(seenAfter("## Page\n![A map](https://example.org/m)").html).toBe(
      '<p><img src="https://example.org/m" alt="A map"></p>',
    );
  });

  it.each([
    "../map.png",
    "%2e%2e/map.png",
    "/etc/map.png",
    ".secret/map.png",
    "C:\\Users\\Ann\\map.png",
    "file:///C:/map.png",
    "http://example.org/map.png",
    "map.md",
  ])("leaves only the words of %j", (address) => {
    const text = `## Page\n![A map](${address})`;
    expect(seenAfter(text).html).toBe("<p>A map</p>");
    expect(read(text).value?.pictures?.size).toBe(0);
    expect(problemsOf(text)).toEqual([expect.stringMatching(/^warning 2: .* cannot be shown/)]);
  });
});

describe("conditions", () => {
  const page = (text: string) => `## Page\nadds: lantern, Old Map, 1,000 coins\n\n${text}`;

  it.each([
    ["{if lantern}", true],
    ["{if not lantern}", false],
    ["{ IF: old-map }", true],
    ["{if lantern, not cold}", true],
    ["{if lantern,cold}", false],
    ["{if sword or lantern}", true],
    ["{if cold, sword or lantern}", false],
    ["{if lantern OR sword, cold}", false],
    ["{if not lantern or old map}", true],
    ["{if 1,000 coins}", true],
    ["{if notebook}", false],
    ["{if First Visit}", true],
    ["{if not first-visit}", false],
  ])("%s is %s", (condition, holds) => {
    const seen = seenAfter(page(`${condition} Yes.\n\n- ${condition} [Go](#page)`));
    expect(seen).toMatchObject(holds ? { text: "Yes.", moves: ["Go"] } : { text: "", moves: [] });
  });

  it.each([
    ["Always.\n{if cold} Never.", "<p>Always.</p>"],
    ["{if cold} Never\nat all.\n\nAlways.", "<p>Always.</p>"],
    ["{if lantern}\nLight.", "<p>Light.</p>"],
    ["> {if cold} Never.", ""],
    ["- a\n- {if cold} b", "<ul><li>a</li></ul>"],
  ])("%j shows %j", (text, html) => {
    expect(seenAfter(page(text)).html).toBe(html);
  });

  it("tells a first visit from a later one, and a solved question from an open one", () => {
    const text =
      "## Page\nquestion: Q\nanswer: a\n\n{if first visit} New.\n{if solved} Done.\n- [Go](#page)";
    expect(seenAfter(text).text).toBe("New.");
    expect(seenAfter(text, "=a", "go").text).toBe("Done.");
  });
});

describe("choices", () => {
  it.each([
    "- [Go](#well)",
    "-[Go](#well)",
    "12) [Go](#well)",
    "\t* [Go](#well)",
    "•\t[Go](#well)",
    "\uf0b7\t[Go](#well)",
    "– [Go] (#well)",
    "- [Go]( #well )",
    "- **[Go](#well)**",
    "- [*Go*](<#well>)",
    '- [Go](#well "A title")',
    "- [Go](## Well)",
    "- [[#Well|Go]]",
    "- [Go][down]\n\n[down]: #well",
    "Prose runs into it.\n2. [Go](#well)\nAnd out of it.",
    "adds: rope\n- [Go](#well)",
  ])("%j is a choice", (choice) => {
    const text = `## Yard\n${choice}\n## Well`;
    expect(seenAfter(text, "go").title).toBe("Well");
    expect(problemsOf(text)).toEqual([]);
  });

  it.each([
    ["Old Well", "old-well"],
    ["Old Well", "Old Well"],
    ["Old Well", "Old%20Well"],
    ["Who's there?", "whos-there"],
    ["Who’s there?", "Who's there?"],
    ["Well (dry)", "Well (dry)"],
    ["Salt & Pepper", "salt--pepper"],
    ["Café", "caf%C3%A9"],
    ["100% Sure", "100% sure"],
    ["🔔 Bell", "-bell"],
    ["🔔 Bell", "bell"],
    ["Qui vive ?", "qui-vive"],
    ["Tide", "tide-1"],
    ["Yard!", "yard-1"],
    ["12", "12"],
    ["__proto__.", "proto"],
  ])("the page %j is reached by #%s", (heading, anchor) => {
    const text = `# Tide\n## Yard\n- [Go](#${anchor})\n## ${heading}\nThere.`;
    expect(seenAfter(text, "go").text).toBe("There.");
  });

  it.each([
    ["* 🎡 [Ride](#well)", "🎡 Ride"],
    ["- [Go](#well) at once", "Go at once"],
    ["1. If you *dare*, [turn to 5](#well).", "If you dare, turn to 5."],
    ["- {if not cold} Now [swim](#well)", "Now swim"],
    ["- [[#Well]]", "Well"],
  ])("%j has the label %j", (choice, label) => {
    const seen = seenAfter(`## Yard\n${choice}\nAfter.\n## Well`);
    expect(seen).toMatchObject({ moves: [label], text: "After." });
  });

  it.each([
    ["## Roof {#top}", "top"],
    ["## **Roof** {#the-roof,-again}", "the-roof,-again"],
    ["## Roof {#top}", "roof"],
    ["## Roof {#top}", "roof-top"],
    ['## <a name="top"></a>Roof', "top"],
    ['<a id="top"></a>\n\n## Roof', "top"],
    ['## Roof\n<a id="top"/>', "top"],
  ])("%j is the page Roof, reached by #%s", (heading, anchor) => {
    const text = `## Yard\n- [Go](#${anchor})\n${heading}\nAir.`;
    expect(seenAfter(text, "go")).toMatchObject({ title: "Roof", text: "Air." });
    expect(problemsOf(text)).toEqual([]);
  });

  it("keeps a choice that names no page out of play, and leaves it to the checker", () => {
    const text = "## Yard\n- [Go](#nowhere)\n- [Stay](#yard)";
    expect(seenAfter(text).moves).toEqual(["Stay"]);
    expect(problemsOf(text)).toEqual([]);
  });
});
