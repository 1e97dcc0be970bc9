import fc from "fast-check";
import { type DefaultTreeAdapterTypes, parseFragment } from "parse5";
import { describe, expect, it } from "vitest";
import { renderMarkup } from "../../../src/web/render/markup.js";
import { StoryReader, storyOf } from "../../support/story.js";
import { surprisesIn } from "./shortcuts.js";
import { SMALL_STORY } from "./small-stories.js";

const anyOf = (fragments: string) => fc.constantFrom(...fragments.split(" · "));
const joined = (part: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(part, { maxLength, size: "max" }).map((parts) => parts.join(""));

const VALUE = anyOf(
  '1 · -2 · 0.5 · 99999999 · true · "" · "word" · "B" · "$a" · "[[B]]" · "(display: \'B\')" · $a · $b · _t · it · ?h · ?page · ?link · red · num · (a: 1, $a) · (dm: "k", $b) · ...$a · each _t · via it + it · when $a is 1 · bind $a · 2bind _t · $a to $b · $a to it + it · $b to (a: $b, 1) · $a into $b · $a\'s 1st · time · visits · exits · (either: 1, "x") · (prompt: "?", "") · (macro: [(out:)[$a]]) · (if: true) · (link: "x") · [code]',
);
const NAME = anyOf(
  "set · put · move · unpack · if · else · else-if · unless · for · print · display · go-to · redirect · undo · link · link-repeat · link-rerun · link-reveal · link-goto · link-show · link-undo · link-reveal-goto · click · click-replace · click-rerun · click-goto · replace · append · prepend · append-with · show · hide · rerun · live · after · event · more · stop · alert · confirm · input · dropdown · checkbox · cycling-link · enchant · change · css · colour · save-game · load-game · history · passage · range · repeated · str-repeated · output · verbatim · hook · goto-url · $a",
);
const MACRO = fc
  .tuple(NAME, fc.array(VALUE, { maxLength: 3 }))
  .map(([name, args]) => `(${name}: ${args.join(", ")})`);
const MARK = anyOf(
  "[ · ] · [[ · ]] · [[B]] · ( · ) · { · } · |h> · |h) · <h| · [== · '' · // · ` · \" · + · \n · \\ · # · * · word · $a · _t · <b> · </b> · <table> · <!-- · &amp;",
);
const { hooked } = fc.letrec<{ hooked: string }>((tie) => ({
  hooked: fc.oneof(
    { maxDepth: 3 },
    MACRO,
    anyOf("word · |h>[word] · |h)[word] · $a · [[B]] · [[Start]]"),
    fc.tuple(MACRO, joined(tie("hooked"), 3)).map(([macro, inside]) => `${macro}[ ${inside} ]`),
  ),
}));
const PASSAGE = joined(
  fc.oneof({ arbitrary: hooked, weight: 6 }, MARK, fc.string({ unit: "binary", maxLength: 4 })),
  10,
);
const CLICKS = fc.array(fc.nat(20), { maxLength: 6 });

/** A header in the text would begin another passage, and a control character is no text file's. */
const asText = (text: string) => text.replace(/^::/gm, " ::").replace(/[^\P{Cc}\n]/gu, "");
const tale = (start: string, other: string) => `:: Start\n${asText(start)}\n:: B\n${asText(other)}`;

function play(
  story: string,
  clicks: readonly number[],
  typed: string,
  look: (reader: StoryReader) => void,
) {
  const reader = new StoryReader(story);
  look(reader);
  for (const click of clicks) {
    if (reader.links.length > 0) reader.attempt(click % reader.links.length, { answer: typed });
    look(reader);
  }
}

function elementsIn(parent: DefaultTreeAdapterTypes.ParentNode): DefaultTreeAdapterTypes.Element[] {
  return parent.childNodes.flatMap((node) =>
    "tagName" in node ? [node, ...elementsIn(node)] : [],
  );
}

describe("any story", () => {
  it("plays without throwing, and shows the same page when its save is opened again", () => {
    fc.assert(
      fc.property(PASSAGE, PASSAGE, CLICKS, (start, other, clicks) => {
        play(tale(start, other), clicks, "word", (reader) => {
          const { scene, progress } = reader;
          expect(reader.reload(tale(start, other)).scene).toEqual(scene);
          expect(reader.progress).toEqual(progress);
        });
      }),
      { numRuns: Number(process.env.STATEMAZE_RUNS ?? 400) },
    );
  });

  it("gets no script, handler or style into a page", () => {
    const hostile = anyOf(
      '<script>x()</script> · <scr · ipt> · <img src=x onerror=x()> · <img src="javascript:x()"> · <a href="javascript:x()">a</a> · <a href=" jav&#x61;script:x()">a</a> · <a href="data:text/html,x">a</a> · <svg onload=x()> · <iframe srcdoc="x"> · <p style="color:red" onclick=x()> · <style>p{}</style> · <form action=//x> · <math><mtext> · <noscript> · <textarea> · <base href=//x> · "> · \' · < · > · --> · &lt;script&gt; · (print: "<scr" + "ipt>x()</scr" + "ipt>") · (print: "<b onclick" + "=x()>") · (link: "go")[(goto-url: "javascript:x()")] · (open-url: "javascript:x()") · (css: "x:y\\" onclick=\\"x()")[a] · (colour: "red\\" onclick=\\"x()")[a] · (set: $a to (prompt: "<i onclick=x()>", ""))$a · (print: "<a href=\'" + $a + "\'>a</a>") · (print: "<img src=\'" + $a + "\'>") · [[<b onclick=x()>a</b>->B]] · (verbatim:)[<script>]',
    );
    const passage = joined(fc.oneof({ arbitrary: hostile, weight: 4 }, MARK), 8);
    const typed = fc.oneof(hostile, fc.constant("javascript:x()"));
    fc.assert(
      fc.property(passage, passage, CLICKS, typed, (start, other, clicks, answer) => {
        play(tale(start, other), clicks, answer, ({ scene }) => {
          for (const { tagName, attrs } of elementsIn(parseFragment(renderMarkup(scene.body)))) {
            expect(tagName).not.toMatch(
              /^(script|style|iframe|svg|math|object|embed|form|base|link|meta)$/,
            );
            for (const { name, value } of attrs) {
              expect(name).not.toMatch(/^on|^style$|^srcdoc$/);
              if (name === "href") expect(value).toMatch(/^(https?:\/\/|mailto:)/i);
              if (name === "src") expect(value).toMatch(/^(\/play\/|https:\/\/|data:image\/)/);
            }
          }
        });
      }),
      { numRuns: Number(process.env.STATEMAZE_RUNS ?? 400) },
    );
  });

  it("shows what a seeker types as it was typed, however it is cut and joined", () => {
    const story = storyOf(
      '(set: $t to (prompt: "?", ""))(set: $u to (joined: "", ...(reversed: ...(reversed: ...$t))))$t|(print: $u + "")|(link: "x" + $t)[]',
    );
    fc.assert(
      fc.property(joined(fc.oneof(MACRO, MARK), 6), (typed) => {
        const reader = new StoryReader(story).click("OK", { answer: typed });
        const bare = (text: string) => text.replace(/\s+/g, "");
        expect([bare(reader.text), reader.errors]).toEqual([
          bare(`${typed}|${typed}|x${typed}`),
          [],
        ]);
      }),
    );
  });
});

describe("the checker's shortcuts", () => {
  it("hide no passage, error or ending from a search that takes none", async () => {
    await fc.assert(
      fc.asyncProperty(SMALL_STORY, async (twee) => {
        expect((await surprisesIn(storyOf(twee), 80)) ?? []).toEqual([]);
      }),
      { numRuns: Number(process.env.STATEMAZE_RUNS ?? 100) },
    );
  });
});
