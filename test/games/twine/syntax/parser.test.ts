import { describe, expect, it } from "vitest";
import { parseHarloweMarkup } from "../../../../src/games/twine/harlowe/syntax/parser.js";
import { piecesIn } from "../../../../src/games/twine/markup/piece.js";
import { sketch } from "../markup/sketch.js";

const link = (label: string, to = label) => `⟦(linkgoto: "${label}" "${to}")⟧`;

const SITUATIONS: Record<string, [text: string, read: string][]> = {
  prose: [
    ["", ""],
    ["Rain, at last.", "Rain, at last."],
    ["one\n\ntwo", "one⏎⏎two"],
    ["sun\\\nrise and moon\n\\light", "sunrise and moonlight"],
    ["fish &amp; chips & 1 < 2", "fish & chips & 1 < 2"],
    ["$9 for __ (or less)", "$9 for __ (or less)"],
    ["$hero's _old_hat", "⟦$hero⟧'s ⟦_old_hat⟧"],
    [
      "(see https://example.org/a) or (https://example.org)",
      "(see https://example.org/a) or (https://example.org)",
    ],
  ],
  styles: [
    ["''a'' //b// ~~c~~ *d* **e** ^^f^^", "strong«a» em«b» s«c» em«d» strong«e» sup«f»"],
    ["***both***", "strong«em«both»»"],
    ["//over\nlines//", "em«over⏎lines»"],
    ["2 * 4 and '' alone", "2 * 4 and '' alone"],
    ["''a //b'' c//", "strong«a //b» c//"],
    ["a''''b", "ab"],
  ],
  "verbatim text and comments": [
    ["`$a &amp; [b]`", "raw«$a &amp; [b]»"],
    ["``tick ` tock``", "raw«tick ` tock»"],
    ["`a\nb`", "raw«a»↵raw«b»"],
    ["[a ` b]", "hook«a ` b»"],
    ["a<!-- (note: don't) ] -->b", "ab"],
    ["a<!-- b <!-- c --> d -->e", "ae"],
    ["a<!-- b <!-- c -->d", "ad"],
    ["a <!-- b", "a <!-- b"],
  ],
  blocks: [
    ["# Top\n###### Low\nplain # not", "h2«Top»h6«Low»plain # not"],
    ["a\n ---- \nb", "a⏎hr«»b"],
    ["* a\n** b\n* c\nd", "ul«li«aul«li«b»»»li«c»»d"],
    ["0. a\n0.0. b\n* c", "ol«li«aol«li«b»»»»ul«li«c»»"],
    ["0. a", "ol«li«a»»"],
    ["** deep", "ul«li«ul«li«deep»»»»"],
    ["* a [b\nc]", "ul«li«a hook«b⏎c»»»"],
    ["==>\na\n=><=\nb\n<==>\nc\n<==\nd", "div.right«a⏎»div.centre«b⏎»div«c⏎»d"],
    ["|=\na\n=||=\nb\n|==|\nc", "div«a⏎»div«b⏎»c"],
  ],
  hooks: [
    ["[a [b]] c]", "hook«a hook«b»» c]"],
    ["|Big_Box>[a] [b]<lid|", "hook.bigbox«a» hook.lid«b»"],
    ["|x)[a] [b](y|", "hidden.x«a» hidden.y«b»"],
    ["a[==b\nc", "ahook«b⏎c»"],
    ["[a |x)[=b] c", "hook«a hidden.x«b»» c"],
    ["|x>[a", "|x>[a"],
    ["{a\n}b{=c", "collapsed«a⏎»bcollapsed«c»"],
  ],
  links: [
    ["[[Quay]]", link("Quay")],
    ["[[row->Quay]][[Quay<-row]][[row|Quay]]", link("row", "Quay").repeat(3)],
    ["[[a|b->c]]", link("a|b", "c")],
    ["[[a<-b<-c]]", link("b<-c", "a")],
    ["[[a<-b->c]]", link("a<-b", "c")],
    ["[[ ''$a'' -> b]]", link(" ''$a'' ", " b")],
    ["[[[Quay]]]", `hook«${link("Quay")}»`],
    ["[[a]<x| b]] [[]]", "hook«hook.x«a» b»] hook«hook«»»"],
  ],
  macros: [
    ["(Go-To: 'a')", '⟦(goto: "a")⟧'],
    ["($Roll: 6)(_f:)", "⟦($Roll: 6)⟧⟦(_f:)⟧"],
    ['(print: ")]")[a]', '⟦(print: ")]")⟧hook«a»'],
    ["(a: 1,\n  2,)", "⟦(a: 1 2)⟧"],
    ["(a: 1, oops, 3)", "⟦(a: 1 mistake 3)⟧"],
    ["(dialog: [Hi (you)])", "⟦(dialog: hook«Hi (you)»)⟧"],
    ["(put: $a + (abs: 1)\n[[b]]", `(put: ⟦$a⟧ + ⟦(abs: 1)⟧⏎${link("b")}`],
    ["[(put: 1] b", "hook«(put: 1» b"],
    ["<<if $a > 1>> << b", "⟦mistake⟧ << b"],
  ],
  "HTML among markup": [
    ["<b>''a'' $b</b>", "strong«strong«a» ⟦$b⟧»"],
    ['<img alt="a > [b]" src="//x/y_z.png">', "picture«//x/y_z.png»"],
    ["<style>p { a: b } [[c]]</style>d", "ddropped«The tag <style>»"],
    ["<div/>a<br/>b", "div«»a↵b"],
    ["<center>''a</center>'' b", "div.centre«strong«a»» b"],
    ["<span hidden>\n=><=\na</span>b", "span.unseen«⏎div.centre«a»»b"],
    ["# <u>a\nb</u>", "h2«span.underline«a»»span.underline«b»"],
    ["<table>\n<tr>\n<td>a\nb</td>\n</tr>\n</table>", "table«tbody«tr«td«a⏎b»»»»"],
  ],
};

describe.each(Object.entries(SITUATIONS))("%s", (_topic, situations) => {
  it.each(situations)("reads %j as %j", (text, read) => {
    expect(sketch(parseHarloweMarkup(text))).toBe(read);
  });
});

it("joins neighbouring words into one piece", () => {
  expect(parseHarloweMarkup("a ( b <!-- c --> * d")).toEqual([
    { kind: "words", text: "a ( b  * d" },
  ]);
});

it("keeps the source of each hook", () => {
  const hooks = piecesIn(parseHarloweMarkup("|a>[''b'' [c]<d|] [= $e")).filter(
    ({ kind }) => kind === "hook",
  );
  expect(hooks).toMatchObject([{ source: "''b'' [c]<d|" }, { source: "c" }, { source: " $e" }]);
});

describe("spots", () => {
  const text = "$a\n<!--\n-->[(b:\n[$c])\n<img src=d>]";
  const spotsIn = (...details: Parameters<typeof parseHarloweMarkup>) =>
    piecesIn(parseHarloweMarkup(...details)).flatMap((piece) =>
      "spot" in piece ? [piece.spot] : [],
    );

  it("count lines from where the text begins", () => {
    expect(spotsIn(text, { passage: "Quay", line: 10 })).toEqual(
      [10, 12, 13, 14].map((line) => ({ passage: "Quay", line })),
    );
  });

  it("are absent from text that is written nowhere", () => {
    expect(spotsIn(text)).toEqual(Array(4).fill(undefined));
  });
});
