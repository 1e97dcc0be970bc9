import type { Client, Page } from "../support/client.js";
import { PNG } from "./editor-site.js";

export const CELLS = [
  "Question\tA\tB\tC\tAnswer",
  "What is the capital of Peru?\tQuito\tLima\tBogotá\tB",
  "What is $\\frac{1}{2}$ of ten?\tfive\ttwo\ttwenty\tA",
  "Which is a *mammal*?\tShark\tTrout\tWhale\tC",
  "Which has no key?\tThis\tThat\tThe other\t",
].join("\r\n");

/** Each key may be an option's number, or its text. */
export const AMBIGUOUS_SHEET =
  "Question,A,B,C,Answer\nWhat is 1 + 1?,2,3,1,2\nWhat is 1 + 2?,3,1,2,3\n";

export const PICTURE_QUIZ = `<?xml version="1.0"?>
<quiz><question type="multichoice">
<questiontext format="html"><text><![CDATA[<p><img src="@@PLUGINFILE@@/dot.png" alt="A dot"> What <b>colour</b> is it?</p>]]></text>
<file name="dot.png" encoding="base64">${PNG.toString("base64")}</file></questiontext>
<answer fraction="100" format="html"><text><![CDATA[<i>Red</i>]]></text></answer>
<answer fraction="0"><text>Blue</text></answer>
</question></quiz>`;

export async function pasteQuiz(admin: Client, cells = CELLS): Promise<Page> {
  return admin.open("/admin/quiz", { token: (await admin.open("/admin/quiz")).token, cells });
}

type Changes = Record<string, string | undefined>;

/** What a browser sends when this button is pressed. A field that is changed to undefined is unticked. */
export function filledForm(page: Page, name: string, value: string, changes: Changes = {}) {
  const { action, fields } = page.filledFormWith("button", { name, value });
  const lists = page.all("select").map((list) => {
    const picked = list.first("option", { selected: "" }) ?? list.first("option");
    return [list.attribute("name"), picked?.attribute("value")];
  });
  const all = Object.entries({
    ...fields,
    ...Object.fromEntries(lists),
    [name]: value,
    ...changes,
  });
  const sent = all.flatMap(([field, text]) =>
    text === undefined ? [] : [[field, text.replaceAll("\n", "\r\n")]],
  );
  return [action, Object.fromEntries(sent)] as const;
}

export function pressWith(
  admin: Client,
  name: string,
  value: string,
  changes?: Changes,
): Promise<Page> {
  return admin.open(...filledForm(admin.page, name, value, changes));
}
