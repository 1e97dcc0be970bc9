import fc from "fast-check";
import { HtmlValidate } from "html-validate";
import { parseFragment, serialize } from "parse5";
import { describe, expect, it } from "vitest";
import { element, type Node, paragraph, picture, TAGS } from "../../src/engine/node.js";
import { renderMarkup, renderSceneText } from "../../src/web/render/markup.js";
import { Html } from "../support/html.js";
import { BR, choice, field, fresh, link, looking, move } from "../support/story-page.js";

function written(...body: Node[]): string {
  return renderSceneText({ title: "", body, moves: [] }, { isLoose: true, mayFocus: true }).html;
}

const button = (inside: string, more = "") =>
  `<button class="move" type="submit" name="move" value="go"${more}>${inside}</button>`;

describe("a story's text", () => {
  it.each<[string, Node, string]>([
    ["a look", looking("red", "a"), '<span class="look-red">a</span>'],
    [
      "a block in a phrase",
      element("em", paragraph("a")),
      '<div class="as-span look-italic"><p>a</p></div>',
    ],
    ["a block in a paragraph", paragraph(element("hr")), '<div class="as-p"><hr></div>'],
    ["a block in a move", move("go", paragraph("a")), button('<span class="as-p">a</span>')],
    [
      "a choice in a phrase",
      element("em", choice("go", "a")),
      `<div class="as-span look-italic"><div class="choice">${button("a").replace("move", "move alone")}</div></div>`,
    ],
    ["a link in a move", move("go", link("a")), button("a")],
    ["a move in a link", link(move("go", "a")), button("a")],
    ["a move in a move", move("go", move("stay", "a")), button("a")],
    ["spaces at a move's edges", move("go", " a "), ` ${button("a")} `],
    ["a move with no words", move("go"), button("Continue")],
    ["an item with no list", element("li", "a"), '<div class="as-li">a</div>'],
    [
      "words loose in a list",
      element("ul", BR, "a", BR, element("li", "b"), " "),
      "<ul><li>a</li><li>b</li></ul>",
    ],
    [
      "words loose in a table",
      element("table", "a"),
      "<table><tbody><tr><td>a</td></tr></tbody></table>",
    ],
    [
      "two fresh parts",
      element("div", fresh("a"), fresh("b")),
      '<div><span tabindex="-1" autofocus>a</span><span>b</span></div>',
    ],
    ["a fresh part in a move", move("go", fresh("a")), button("<span>a</span>", " autofocus")],
    [
      "an embedded picture",
      { ...picture("data:image/png;base64,AA", "a"), width: 40.2 },
      '<img src="data:image/png;base64,AA" alt="a" width="40">',
    ],
  ])("has HTML for %s", (_, node, html) => {
    expect(written(node)).toBe(html);
  });

  it.each([
    ["the door", `${button("the door")}. Next`],
    ["the door at the end of the passage", `${button("the door at the end of the passage.")} Next`],
  ])("keeps a full stop from being stranded after %j", (words, html) => {
    expect(written(move("go", words), ". Next")).toBe(html);
  });

  it("keeps the line break that a field begins with", () => {
    expect(written(field("lines", "answer", { value: "\n<" }))).toContain(">\n\n&lt;</textarea>");
  });

  it("leaves only the words of moves and fields where there is no form", () => {
    expect(renderMarkup([move("go", "a"), field("line", "answer", { value: "<" })])).toBe("a&lt;");
  });
});

const { nodes } = fc.letrec<{ node: Node; nodes: Node[] }>((tie) => ({
  nodes: fc.array(tie("node"), { maxLength: 3 }),
  node: fc.oneof(
    { maxDepth: 6, depthSize: "xlarge" },
    fc.constantFrom<Node>("x", " ", BR, field("line"), field("list"), picture("/a.png", "a")),
    {
      weight: 6,
      arbitrary: fc
        .tuple(
          fc.constantFrom(...TAGS.filter((tag) => !/^[bh]r$/.test(tag))),
          tie("nodes"),
          fc.boolean(),
        )
        .map(([tag, children, fresh]) => ({ ...element(tag, ...children), fresh })),
    },
    tie("nodes").map((children) => choice("go", ...children)),
    tie("nodes").map((children) => link(...children)),
    tie("nodes").map((children) => move("go", element("hr"), ...children)),
  ),
}));

describe("any nesting", () => {
  const tagsOf = (html: string) => html.match(/<\/?\w+/g);

  it("is parsed as it was written, with every word and field", () => {
    fc.assert(
      fc.property(nodes, (body) => {
        const html = written(...body);
        const page = new Html(html);
        const count = (pattern: RegExp) => JSON.stringify(body).match(pattern)?.length ?? 0;
        expect(tagsOf(serialize(parseFragment(html)))).toEqual(tagsOf(html));
        expect(page.text.replace(/[^x]/g, "")).toHaveLength(count(/"x"/g));
        expect(page.all("*", { name: "answer" })).toHaveLength(count(/"field"/g));
      }),
      { numRuns: 300 },
    );
  });

  it("puts no element where HTML forbids it", async () => {
    const validator = new HtmlValidate({
      root: true,
      rules: {
        "element-permitted-content": "error",
        "element-permitted-occurrences": "error",
        "element-permitted-order": "error",
        "element-permitted-parent": "error",
        "element-required-ancestor": "error",
      },
    });
    await fc.assert(
      fc.asyncProperty(nodes, async (body) => {
        const { results } = await validator.validateString(`<div>${written(...body)}</div>`);
        expect(results.flatMap(({ messages }) => messages)).toEqual([]);
      }),
    );
  });
});
