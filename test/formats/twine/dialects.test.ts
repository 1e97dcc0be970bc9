import { describe, expect, it } from "vitest";
import { parsePassages } from "../../../src/formats/twine/dialects/parse-passages.js";
import { extractStoryText } from "../../../src/formats/twine/raw-story.js";
import { readTwee } from "../../../src/formats/twine/twee.js";
import { sketch, told, twee } from "./writing.js";

function read(format: string | undefined, texts: Record<string, string>, version?: string) {
  const text = twee(texts, { format, "format-version": version });
  const written = readTwee([{ text, firstLine: 1 }]).value;
  const story = written && extractStoryText(written).value;
  if (!written || !story) throw new Error("The test's Twee cannot be read.");
  const { value: passages, problems } = parsePassages(story, written);
  return { passages, told: told(problems) };
}

describe("plain markup", () => {
  it.each([
    ["SugarCube", "[[A]] [[b|A]] [[c->A]] [[A<-d]]", "→A(A) →A(b) →A(c) →A(d)"],
    ["SugarCube", "''a //b//'' __c__ ==d== ^^e^^", "strong(a em(b)) underline(c) s(d) sup(e)"],
    [
      "SugarCube",
      "!Top\n*a\n*b\n>c\n----\nd\ne \\\nf",
      "h2(Top)ul(li(a)li(b))blockquote(c)hr()d⏎e f",
    ],
    [
      "SugarCube",
      'a/* <<x>> */b -- $$c $5 a_b """//$d"""{{{<<e>>}}}',
      "ab — $c $5 a_b //$dcode(<<e>>)",
    ],
    ["SugarCube", "@@color:red;a@@ <i>[[''b''|A]]</i> &lt;", "red(a) em(→A(strong(b))) <"],
    [
      "SugarCube",
      "[[#1|A]] https://a.example/_b",
      "→A(#1) https://a.example/_b(https://a.example/_b)",
    ],
    ["SugarCube", "[[Web|https://a.example]]", "https://a.example(Web)"],
    ["SugarCube", "[img[A key|key.png][A]]", "→A(picture(key.png))"],
    ["SugarCube", "<script>a //b//</script>|c\n|d|", "|c⏎|droppedd|dropped"],
    ["Chapbook", "**a** ~~b~~ \\{c}\n\n# [[*d*->A]]", "p(strong(a) capitals(b) {c})h2(→A(em(d)))"],
    ["Chapbook", "> [[A]]\n> [[b->A]]", "p(→A(A)⏎\n→A(b)⏎)"],
    ["Chapbook", "`<b>[[A]]` ![k](k.png)", "p(code(<b>[[A]]) picture(k.png))"],
    ["Snowman", "a/* b */ <b>_c_</b>\n// d\n\n- [[A]]", "p(a strong(em(c)))ul(li(→A(A)))"],
    ["Snowman", "[a](https://a.example)<audio></audio>", "p(https://a.example(a))dropped"],
  ])("%s: %j", (format, text, expected) => {
    const { passages, told } = read(format, { Start: text });
    expect([passages?.map(({ body }) => sketch(body)), told]).toEqual([[expected], []]);
  });

  it.each(["SugarCube", "Chapbook", "Snowman"])("%s knows the line of a link", (format) => {
    const { passages } = read(format, { Start: "<!--\n-->\n\n[[A]]" });
    expect(JSON.stringify(passages?.[0]?.body)).toContain('"spot":{"passage":"Start","line":8}');
  });
});

describe("code in another format", () => {
  it.each([
    ["SugarCube", "<<if true>>a<</if>>", "the macro <<if>>"],
    ["sugarcube-2", "<<= 1>>", "the macro <<=>>"],
    ["SugarCube", "Hello, $name.", "the variable $name"],
    ["SugarCube", "[[On|_next]]", "the variable _next"],
    ["SugarCube", "[[On|A][setup.go()]]", "a link that sets a variable"],
    ["SugarCube", "[[Back|previous()]]", "a link that works out its passage"],
    ["SugarCube", '<a data-passage="A">On</a>', "the attribute data-passage"],
    ["Chapbook", "gold (rich): 5\n--\nHello", "the variable gold"],
    ["Chapbook", "[if gold > 1]\nRich", "the modifier [if]"],
    ["Chapbook", "{back link, label: 'Back'}", "the insert {back link}"],
    ["Snowman", "<%= s.gold %>", "the template <%= … %>"],
  ])("%s: %j is refused", (format, text, what) => {
    const { passages, told } = read(format, { Start: text, Plain: "Words", Hall: text });
    expect([passages, told]).toEqual([undefined, [expect.stringMatching(/^error unsupported 5/)]]);
    expect(told[0]?.toLowerCase()).toContain(format.slice(0, 7).toLowerCase());
    expect(told[0]).toContain(`has ${what} in "Start" and "Hall".`);
  });

  it("is told in a few lines, however much there is", () => {
    const many = Array.from({ length: 300 }, (_, index) => [`P${index}`, `<<set>><<m${index}>>`]);
    const { told } = read("SugarCube", { Start: "", ...Object.fromEntries(many) });
    expect(told).toHaveLength(40);
    expect(told[0]).toContain('"P4" and 295 more');
    expect(told[39]).toContain("<<m42>> and 257 more");
  });
});

describe("a story's format", () => {
  it.each([
    [undefined, { "A [startup header]": "", "B [debug-footer]": "" }, [["startup", "header"], []]],
    [
      "SugarCube",
      { PassageHeader: "", PassageFooter: "", "A [header]": "" },
      [["header"], ["footer"], []],
    ],
    ["Snowman", { "A [footer]": "" }, [["footer"]]],
  ])("%s gives passages their roles", (format, texts, roles) => {
    const { passages } = read(format, { Start: "", ...texts });
    expect(passages?.slice(1).map((passage) => passage.roles)).toEqual(roles);
  });

  it.each([
    ["Harlowe", "3.3.9", {}, []],
    ["harlowe", "1.2.4", {}, [/^warning unsupported 1: .*Harlowe 1.*as Harlowe 3/]],
    ["Harlowe", "4.0.0", {}, [/Harlowe 4/]],
    [undefined, undefined, { A: "<<set $a to 1>>" }, [/^warning unsupported .*SugarCube/]],
    ["SugarCube", "2.37.3", { StoryCaption: "Hi" }, [/^warning unsupported .*"StoryCaption"/]],
    ["Jonah", "1", {}, [/^error unsupported 1: .*"Jonah"/]],
  ])("%s %s with %j", (format, version, texts, problems) => {
    const { told } = read(format, { Start: "", ...texts }, version);
    expect(told).toEqual(problems.map((problem) => expect.stringMatching(problem)));
  });
});
