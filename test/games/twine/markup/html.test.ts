import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TAGS } from "../../../../src/engine/node.js";
import { sanitiseHtml } from "../../../../src/games/twine/markup/html.js";
import {
  type MarkupBody,
  type MarkupPiece,
  piecesIn,
} from "../../../../src/games/twine/markup/piece.js";
import { sketch } from "./sketch.js";

const LINK: MarkupPiece = { kind: "link", to: "Quay", children: [], spot: undefined };

/** Each string is raw HTML on a line of its own. */
function read(...parts: (string | MarkupPiece)[]): MarkupBody {
  return sanitiseHtml(
    parts.map((html, index) =>
      typeof html === "string"
        ? { kind: "html", html, spot: { passage: "A", line: index + 1 } }
        : html,
    ),
  );
}

const SITUATIONS: Record<string, [html: string, read: string][]> = {
  "what is kept": [
    ["<h1>a</h1><B>b</B><u>c</u>", "h2«a»strong«b»span.underline«c»"],
    ["<blink>a</blink><!-- b -->&eacute;", "aé"],
    ['<p align=center style="color: darkred; position: fixed">a', "p.centre.red«a»"],
    ["<font color=#00f>a</font>", "span.blue«a»"],
    ['<p style="display: none">a<p hidden>b', "p.unseen«a»p.unseen«b»"],
    ['<a href=" HTTPS://example.org">a</a>', "span.https://example.org«a»"],
    ["<img src=a.png><img src=b.png style=display:none><img>", "picture«a.png»"],
    ["<!DOCTYPE html><body>a", "a"],
  ],
  "what is dropped": [
    ["<script>a < b</script>c", "cdropped«The tag <script>»"],
    ["<select><option>a</select>b", "bdropped«The tag <select>»"],
    ["<button onClick=go()>a</button>", "adropped«The tag <button>»dropped«The script in onclick»"],
    ['<a href="javascript:go()">a</a>', "span«a»dropped«The script in href»"],
    ['<a href="/admin">a</a>', "span«a»dropped«A link that is not to a web address»"],
    ['<a data-passage="Quay">a</a>', "span«a»dropped«The link in data-passage»"],
    ['<img src="javascript:go()">', ""],
  ],
  slips: [
    ["</div><b>a<p>b", "strong«ap«b»»"],
    ['<img src="a.png"" alt=Tom\'s>b', "picture«a.png»b"],
    ['<i title="a>b', "em«b»"],
    ["<iframe src=a>b", "bdropped«The tag <iframe>»"],
    ["<col><plaintext>a<i>b", "aem«b»"],
    ["a <b c", "a <b c"],
  ],
};

describe.each(Object.entries(SITUATIONS))("%s", (_topic, situations) => {
  it.each(situations)("reads %j as %j", (html, pieces) => {
    expect(sketch(read(html))).toBe(pieces);
  });
});

it("nests pieces in the tags around them, and never takes words for tags", () => {
  expect(sketch(read("<i>", LINK, { kind: "words", text: "<b>&lt;" }, "</i>"))).toBe(
    "em«link«»<b><»",
  );
});

it("says where each picture and each loss is written", () => {
  expect(
    read("<img src=a width=40px alt=Oar>", "<img src=a>", "<script>go()</script>"),
  ).toMatchObject([
    { alt: "Oar", width: 40, spot: { line: 1 } },
    { spot: { line: 2 } },
    { script: "go()", spot: { line: 3 } },
  ]);
});

it("reports a script that follows many other losses", () => {
  expect(read("<audio></audio>".repeat(50), "<script>go()</script>").slice(20)).toMatchObject([
    { script: "go()" },
  ]);
});

it("keeps what stands in very deep HTML, but not the depth", () => {
  const drawn = sketch(read("<div>".repeat(500), "<img src=a>b", LINK));
  expect(drawn).toMatch(/picture«a»blink«»»{24}$/);
});

it.each([
  ["more than 5000 tags", "<i></i>".repeat(2501)],
  [
    "tags left open",
    `<p>${Array.from({ length: 200 }, (_, id) => `<b id=${id}>`).join("")}${"<p>a".repeat(200)}`,
  ],
])("keeps only the text of HTML with %s", (reason, html) => {
  expect(sketch(read(html, "end", LINK))).toMatch(
    new RegExp(`^[ a]*endlink«»dropped«.*${reason}»$`),
  );
});

describe("any HTML", () => {
  const name = fc.constantFrom(
    ..."a b p img table tr td col svg math frameset plaintext form object button li".split(" "),
  );
  const attribute = fc.constantFrom(
    ...["", " onclick=go()", ' href="javascript:go()"', " href=jav&#97;script:go()", " 'a"],
    ...[" src=vbscript:go()", " href=https://example.org", ' title="<script>"', "/"],
  );
  const tag = fc.tuple(fc.constantFrom("<", "</"), name, attribute, fc.constant(">"));
  const tags = fc.array(
    tag.map((parts) => parts.join("")),
    { maxLength: 20, size: "max" },
  );

  it("gives only the page's own tags, and no address that runs", () => {
    fc.assert(
      fc.property(tags, (html) => {
        for (const piece of piecesIn(read(...html))) {
          if (piece.kind === "picture") expect(piece.src).not.toContain("script:");
          if (piece.kind !== "styled") continue;
          expect(TAGS).toContain(piece.tag);
          expect([undefined, "https://example.org"]).toContain(piece.href?.replace(/\/$/, ""));
        }
      }),
    );
  });

  it("loses neither the words nor the links among its tags", () => {
    fc.assert(
      fc.property(tags, tags, (before, after) => {
        const drawn = sketch(read(...before, { kind: "words", text: "oar" }, LINK, ...after));
        expect(drawn).toContain("oar");
        expect(drawn).toContain("link«»");
      }),
    );
  });
});
