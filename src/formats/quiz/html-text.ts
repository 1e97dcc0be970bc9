import type { Node } from "../../engine/node.js";
import { splitAtTags } from "../../games/twine/markup/tags.js";
import { type Message, msg } from "../../text/message.js";
import { decodeEntities } from "../html-entities.js";
import { LAYOUT_TAGS, LineWriter } from "./line-writer.js";
import { MATHML_TAG, parseMathMl } from "./mathml.js";
import type { QuizText } from "./quiz.js";

/* Flattens Moodle's HTML to lines of text. It builds no tree, so no nesting can make it slow. */

export interface HtmlContext {
  /** What stands for an `img`: a picture, or its words if it cannot be shown. */
  findPicture(src: string, alt: string): Promise<Node>;
  warn(message: Message): void;
}

/** Tags whose insides are not text. Those that would have shown something get a note. */
const UNSEEN = "style script head title xml".split(" ");
const UNSHOWABLE = "audio video iframe object svg canvas".split(" ");
const TAKEN_WHOLE = [...UNSEEN, ...UNSHOWABLE, "math"];

const WRAPPERS = (
  "span font a abbr acronym bdi bdo big small label nobr q s strike del time wbr html body meta " +
  "link thead tbody tfoot col colgroup img source nolink"
).split(" ");

/** Any other tag is shown as it was typed, since `List<String>` is likelier than a new element. */
const KNOWN = new Set([...LAYOUT_TAGS, ...TAKEN_WHOLE, ...WRAPPERS]);

export async function parseHtmlText(html: string, context: HtmlContext): Promise<QuizText> {
  const writer = new LineWriter();
  const hasMathMl = html.includes("<math");
  // In `\(a<b\)`, the `<` opens no tag. Word's own tags have a prefix, as in `<o:p>`.
  const source = html.replace(/<(?=\/?([a-z][^\s/<>]{0,20}))/gi, (sign, name: string) =>
    KNOWN.has(name.toLowerCase()) ||
    /^\w{1,3}:\w+$/.test(name) ||
    (hasMathMl && MATHML_TAG.test(name))
      ? sign
      : "&lt;",
  );
  for (const part of splitAtTags(source, TAKEN_WHOLE)) {
    if (typeof part === "string") writer.write(decodeEntities(part));
    else if (part.name === "img" && !part.closes) {
      const read = (name: string) => decodeEntities(part.attributes.get(name) ?? "");
      writer.write(await context.findPicture(read("src"), read("alt")));
    } else if (part.name === "math" && !part.closes) {
      const tex = parseMathMl(part.inside ?? "");
      if (tex) writer.write({ kind: "math", tex });
      else context.warn(msg("quizFile.lostPart", { tag: part.name }));
    } else {
      if (UNSHOWABLE.includes(part.name))
        context.warn(msg("quizFile.lostPart", { tag: part.name }));
      if (part.name === "a" && part.attributes.has("href")) context.warn(msg("quizFile.link"));
      writer.apply(part);
    }
  }
  return writer.finish();
}
