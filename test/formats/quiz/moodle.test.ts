import { describe, expect, it } from "vitest";
import { GIF, markupOf, quizIn, read, summarise } from "./summary.js";

describe("GIFT", () => {
  it.each([
    ["Barks? {~cat =dog}", ["Barks? cat | +dog"]],
    ["Barks?{~cat=dog~hen}", ["Barks? cat | +dog | hen"]],
    ["Barks? {~cat ~=dog}", ["Barks? cat | +dog"]],
    ["Barks? {~cat ~%100%dog}", ["Barks? cat | +dog"]],
    ["Pets? {=cat =dog ~ant}", ["Pets? +cat | +dog | ant"]],
    ["Pets? {~%33.3%cat ~%33,3%dog ~%33%hen ~%-50.5%ant}", ["Pets? +cat & +dog & +hen & ant"]],
    ["Barks? {=dog ~%50%fox ~cat}", ["Barks? +dog | fox | cat", "1 partialCredit"]],
    ["Barks? {=%90%dog =%50%fox ~cat}", ["Barks? +dog | fox | cat", "1 partialCredit"]],
    ["Format? {=%d ~%s ~% of it}", ["Format? +%d | %s | % of it"]],
    ["Sum? {\n~2+2=5\n=2+2 = 4\n}", ["Sum? 2+2=5 | +2+2 = 4"]],
    ["Root? {=x=2 ~x=3}", ["Root? +x=2 | x=3"]],
    ["Root? {\n~x =3\n=x\n~y\n}", ["Root? x =3 | +x | y", "1 equalsSign"]],
    ["Root? {=x = 2}", ["Root? =x = 2", "1 equalsSign"]],
    ["Barks? {= dog = hound}", ["Barks? =dog | hound"]],
    ["Barks? {=dog=hound}", ["Barks? =dog | hound"]],
    ["Barks? {dog}\n\nMoos? {=cow =%0%cat}", ["Barks? =dog", "Moos? =cow"]],
    ["Barks? {=*dog* =a\\*b =*}", ["Barks? =dog | a*b", "1 wildcard"]],
    [`Long? {=${"a".repeat(201)}}`, ["1! longAnswer"]],
    ["Dogs bark.{T}\nHens bark.{false}", ["Dogs bark. +True | False", "Hens bark. True | +False"]],
    ["A {=dog ~cat} barks\nat night.", ["A _____ barks at night. +dog | cat"]],
    ["::Barks?:: {=dog}", ["Barks? =dog"]],
    [
      "::One::\n\nSay: barks?\n\n{\n=dog\n\n~cat\n}\n::Two:: Moos? {=cow}",
      ["Say: barks? +dog | cat", "Moos? =cow"],
    ],
    [
      "$CATEGORY: a\nBarks? {\n// old\n=dog}\nWhat\nmoos? {=cow}",
      ["Barks? =dog", "What moos? =cow"],
    ],
    ["\\{a\\} \\= \\#\\\\? {=\\~ ~\\:}", ["{a} = #\\? +~ | :"]],
    ["<b>*x*</b>? {=<i> ~&amp;}", ["<b>*x*</b>? +<i> | &amp;"]],
    ['[html]<style>p {color: red}</style>Hi {=<b style="color:#f00">a</b> ~&#98;}', ["Hi +a | b"]],
    ["Half? {=\\(\\frac{1}{2}\\) ~$\\frac{1}{3}$ ~$$x=1$$}", ["Half? +1/2 | 1/3 | x=1"]],
    ["Match {=dog -> barks =cow->moos = -> hums}", ["Match dog>barks | cow>moos | >hums"]],
    ["Match {=dog -> barks =cow}", ["1! badPair"]],
    ["Pi? {#3.14:0.005}", ["Pi? #3.14 ±0.005"]],
    ["Small? {#0.1..0.2}", ["Small? #0.15 ±0.05"]],
    ["Cold? {#-5..-1 ####Brr}", ["Cold? #-3 ±2"]],
    ["Big? {#1.5e3}", ["Big? #1500"]],
    ["Year? {#=1822:0 =%50%1822:2 ~#No}", ["Year? #1822", "1 partialCredit"]],
    ["Near? {#=5:1 =5:2}", ["Near? #5 ±2"]],
    ["Near? {#=5:1 =50:2}", ["Near? #5 | 50 ±1", "1 tolerances"]],
    ["Many? {#1,250}", ["1! notNumber"]],
    ["Twice? {=a ~b ~b}", ["Twice? +a | b", "1 sameOptions"]],
    ["None? {~a ~b}", ["1! noKey"]],
    [
      "Read this.\n\n::Why:: Discuss. {}\n\n{=a} and {=b}",
      ["1 description", "3! essay", "5! gaps"],
    ],
    ["Barks? {=dog\n\nMoos? {=cow}", ["Moos? =cow", "1! braces"]],
  ])("reads %j", async (text, expected) => {
    expect(await summarise(text)).toEqual(expected);
  });

  it("keeps feedback, and names the quiz after its one category", async () => {
    const text =
      "$CATEGORY: $course$/top/Pets\n\nBarks? {=dog#Yes ~cat ####Woof}\n\nSo? {F#No#Right}";
    expect(await quizIn(text, { language: "fr" })).toMatchObject({
      title: "Pets",
      questions: [
        {
          position: { unit: "line", number: 3 },
          options: [{ feedback: ["Yes"] }, { text: ["cat"] }],
          explanation: ["Woof"],
        },
        {
          keepsOrder: true,
          options: [
            { text: ["Vrai"], feedback: ["No"] },
            { text: ["Faux"], feedback: ["Right"] },
          ],
        },
      ],
    });
  });

  it("reads Markdown, and leaves its formulas whole", async () => {
    const { questions } = await quizIn("[markdown]Is **it** `$a$` or \\(a_1 * b_1 * c\\)? {T}");
    expect(markupOf(questions[0].prompt)).toBe("Is strong(it) code($a$) or ⟨a_1 * b_1 * c⟩?");
  });
});

describe("Aiken", () => {
  const BARKS = "Barks? cat | +dog";

  it.each([
    [
      "Barks?\nA. cat\nB. dog\nANSWER: B\nMoos?\nA) cow\nB) cat\nANSWER:A",
      [BARKS, "Moos? +cow | cat"],
    ],
    ["1. Barks?\n\na) cat\n\nb) dog\n\nAnswer: b", [BARKS]],
    ["A dog does what?\nA barks\nB moos\nANSWER: A", ["A dog does what? +barks | moos"]],
    [
      "What\nbarks?\nA. a small\ncat\nB. a big\ndog\nANSWER: B",
      ["What barks? a small cat | +a big dog"],
    ],
    ["Chapter 2: Pets\nBarks?\nA. cat\nB. dog\nANSWER: B. dog", [BARKS]],
    ["Farm life\n\nBarks?\nA.cat\nB.dog\nANSWER: B", [BARKS, "1 heading"]],
    ["Pets?\nA. cat\nB. ant\nC. dog\nANSWER: A,C", ["Pets? +cat & ant & +dog"]],
    ["Skips?\nA. cat\nB. ant\nD. dog\nANSWER: D", ["Skips? cat | ant | +dog"]],
    ["Barks?\nA. cat\nB. dog\nC.hen\nd) ox\nANSWER: B", [`${BARKS} | hen | ox`]],
    ["Barks?\nA. cat\nB. dog\n\nExplanation: Woof\nANSWER: B", [BARKS]],
    ["Moos?\nA. cow\nB. cat\n\nHens bark.\nANSWER: B", ["1! noKey", "5! fewOptions"]],
    ["Which?\nA. x\nB. y\nB. z\nANSWER: B", ["1! badKey"]],
    ["Moos?\nA. cow\nB. cat\n\nBarks?\nA. cat\nB. dog\nANSWER: B", [BARKS, "1! noKey"]],
    [
      "Barks?\nA. cat\nB. dog\nANSWER: E\nMoos?\nANSWER: A\nLast?\nA. x\nB. y",
      ["1! badKey", "5! fewOptions", "7! noKey"],
    ],
    ["Is \\(x^2\\) {=odd}?\nA. <b>\nB. *no*\nANSWER: B", ["Is x^2 {=odd}? <b> | +*no*"]],
  ])("reads %j", async (text, expected) => {
    expect(await summarise(text)).toEqual(expected);
  });
});

describe("Moodle XML", () => {
  const quiz = (type: string, inside: string, prompt = "<text>It?</text>") =>
    `<?xml version="1.0"?>\n<quiz>\n<question type="${type}"><questiontext format="html">${prompt}</questiontext>${inside}</question></quiz>`;
  const answer = (fraction: number, text: string, more = "") =>
    `<answer fraction="${fraction}"><text>${text}</text>${more}</answer>`;
  const pair = (left: string, right: string) =>
    `<subquestion><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;

  it.each([
    ["multichoice", answer(100, "a") + answer(100, "b") + answer(0, "c"), ["It? +a | +b | c"]],
    ["multichoice", answer(50, "a") + answer(50, "b") + answer(-100, "c"), ["It? +a & +b & c"]],
    [
      "multichoice",
      `<single>false</single>${answer(100, "a")}${answer(100, "b")}`,
      ["It? +a & +b"],
    ],
    ["multichoice", answer(50, "a") + answer(25, "b"), ["It? +a | b", "3 partialCredit"]],
    [
      "multichoice",
      answer(100, "&lt;ul&gt;") + answer(0, "<![CDATA[&lt;ol&gt;]]>"),
      ["It? +<ul> | <ol>"],
    ],
    [
      "multichoice",
      answer(100, "<![CDATA[<img src='a.png'>]]>") + answer(0, "b"),
      ["3! emptyOption"],
    ],
    ["truefalse", answer(100, "false") + answer(0, "true"), ["It? True | +False"]],
    ["truefalse", answer(0, "Sí") + answer(100, "No"), ["It? Sí | +No"]],
    ["shortanswer", answer(100, "a &amp; b") + answer(0, "*"), ["It? =a & b"]],
    [
      "numerical",
      answer(100, "2.50", "<tolerance>1.0E-2</tolerance>") + answer(0, "*"),
      ["It? #2.5 ±0.01"],
    ],
    [
      "numerical",
      `${answer(100, "2")}<units><unit><unit_name>m</unit_name></unit></units>`,
      ["It? #2", "3 units"],
    ],
    ["matching", pair("a", "1") + pair("b", "1") + pair("", "2"), ["It? a>1 | b>1 | >2"]],
    ["matching", pair("a", "1") + pair("a", "2"), ["It? a>1 | a>2", "3 sameLefts"]],
    ["essay", "", ["3! essay"]],
    ["cloze", "", ["3! gaps"]],
    ["calculated", "", ["3! otherKind"]],
    ["description", "", ["3 description"]],
    ["category", "", []],
  ])("reads %s with %s", async (type, inside, expected) => {
    expect(await summarise(quiz(type, inside))).toEqual(expected);
  });

  it("keeps the marks, hints, feedback and rule of case", async () => {
    const inside = `${answer(100, "Co")}<usecase>1</usecase><defaultgrade>2.0</defaultgrade><hint><text>Blue</text></hint><generalfeedback><text>So.</text></generalfeedback>`;
    expect((await quizIn(quiz("shortanswer", inside))).questions).toMatchObject([
      { isExact: true, points: 2, hints: [["Blue"]], explanation: ["So."] },
    ]);
  });

  it.each(["0.0000000", "5000", "many"])("says that a grade of %s is one point", async (grade) => {
    const inside = `${answer(100, "Co")}<defaultgrade>${grade}</defaultgrade>`;
    const { questions, notes } = await quizIn(quiz("shortanswer", inside));
    expect(questions.map(({ points }) => points)).toEqual([undefined]);
    expect(notes).toMatchObject([{ message: { key: "quizFile.badPoints" } }]);
  });

  it("finds questions that are grouped in another element", async () => {
    const grouped = quiz("shortanswer", answer(100, "Co"))
      .replace("<quiz>", "$&<chapter>")
      .replace("</quiz>", "</chapter>$&");
    expect((await quizIn(grouped)).questions).toMatchObject([{ prompt: ["It?"] }]);
  });

  it("names each picture by its bytes, and notes one that is missing or is no picture", async () => {
    const file = (name: string, bytes: Buffer) =>
      `<file name="${name}" path="/">${bytes.toString("base64")}</file>`;
    const html = `<img src="@@PLUGINFILE@@/the%20dog.png" alt="dog.png"><img src="data:image/gif;base64,${GIF.toString("base64")}" alt="A pet"><img src="@@PLUGINFILE@@/fake.png"><img src="gone.png" alt="A map">`;
    const prompt = `<text><![CDATA[${html}]]></text>${file("the dog.png", GIF)}${file("fake.png", Buffer.from("<script>"))}`;
    const { questions, pictures, notes } = await quizIn(
      quiz("shortanswer", answer(100, "dog"), prompt),
    );
    const [[name, bytes]] = pictures;
    expect([name, Buffer.from(bytes), pictures.size]).toEqual([
      expect.stringMatching(/^[\da-f]{16}\.gif$/),
      GIF,
      1,
    ]);
    expect(markupOf(questions[0].prompt)).toBe(`[Picture](${name})[A pet](${name})[A map]`);
    expect(notes.map(({ message }) => message.args.name)).toEqual(["fake.png", "gone.png"]);
  });

  it("expands no entity that the file defines", async () => {
    const xml = quiz("shortanswer", answer(100, "&e;")).replace(
      "<quiz>",
      '<!DOCTYPE quiz [<!ENTITY e "secret">]><quiz>',
    );
    expect(await summarise(xml)).toEqual(["It? =&e;"]);
  });

  it.each([
    ["\n<quiz>\n<question>\n</quiz>", "badXml", { unit: "line", number: 4 }],
    ['<?xml version="1.0"?><svg/>', "notQuiz", undefined],
  ])("refuses %j", async (xml, key, position) => {
    expect(await read(xml)).toMatchObject({
      kind: "refusal",
      message: { key: `quizFile.${key}` },
      position,
    });
  });
});
