import { describe, expect, it } from "vitest";
import { parseHtmlText } from "../../../src/formats/quiz/html-text.js";
import { parseQuizText } from "../../../src/formats/quiz/quiz-text.js";
import { markupOf } from "./summary.js";

describe("plain text", () => {
  it.each([
    ["# *a* {b} <b>c</b> &amp; [d](e)", "# *a* {b} <b>c</b> &amp; [d](e)"],
    ["\\(a\\), \\[b\\], $$c$$ and $d$", "⟨a⟩, ⟦b⟧, ⟦c⟧ and ⟨d⟩"],
    ["\\(a \\\\ b\\)", "⟨a \\\\ b⟩"],
    ["$5 or $10", "$5 or $10"],
    ["$a+$b", "$a+$b"],
    ["US$x$", "US$x$"],
    ["$\\oops$ and \\(open", "$\\oops$ and \\(open"],
    [" a \r\n\r\nb\n  c\u0007\u200b", "a⏎b⏎\u00a0\u00a0c"],
  ])("reads %j", (typed, expected) => {
    expect(markupOf(parseQuizText(typed))).toBe(expected);
  });
});

describe("HTML", () => {
  async function convert(html: string) {
    const notes = [];
    const text = await parseHtmlText(html, {
      findPicture: async () => "",
      warn: ({ key }) => notes.push(key),
    });
    return [markupOf(text), ...notes].join(" ");
  }

  it.each([
    ["<p>a\n b</p>\n<p><br></p><p>c<br>d&nbsp;</p>", "a b⏎c⏎d"],
    ["<b>a <i>b</i></b> <u>c</u>", "strong(a )strong(em(b)) em(c)"],
    ["2<sup>-10</sup> H<sub>2</sub>O", "2⁻¹⁰ H₂O"],
    ["x<sup>1/2</sup>", "x⟨{}^{\\text{1/2}}⟩"],
    ["2<sup>2<sup>n</sup></sup>", "2⟨{}^{\\text{2}{}^{\\text{n}}}⟩"],
    ["<ol start=3><li><p>a</p><li>b</ol><ul><li>c</li></ul>", "3. a⏎4. b⏎• c"],
    [
      "<table><tr><th>x<th>y<tr><td><p>1</p></td> <td>2</td></tr></table>",
      "strong(x) | strong(y)⏎1 | 2",
    ],
    ["<pre>if $a$:\n    b &lt; 1</pre>", "code(if $a$:)⏎code(\u00a0\u00a0\u00a0\u00a0b < 1)"],
    ["\\(a<b\\) and <span>\\(c</span> &gt; d\\)", "⟨a<b⟩ and ⟨c > d⟩"],
    ["$$a<br>+b$$", "⟦a +b⟧"],
    ["<math><mfrac><mn>1</mn><mi>x</mi></mfrac></math>", "⟨\\frac{1}{x}⟩"],
    ["a<math><mtable/></math>", "a quizFile.lostPart"],
    ["List<String> <o:p></o:p><!-- no --><script>x</script>", "List<String>"],
    ['<a href="javascript:x">a</a><audio src="b">c</audio>', "a quizFile.link quizFile.lostPart"],
  ])("flattens %j", async (html, expected) => {
    expect(await convert(html)).toBe(expected);
  });
});
