import {
  element,
  HUES,
  type Node,
  paragraph,
  picture,
  TEXT_STYLES,
  TICKED,
} from "../../src/engine/node.js";
import { BR, choice, field, fresh, link, looking, move, storyPage } from "../support/story-page.js";

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 2"><path d="M0 0h9v2H0" fill="teal"/></svg>`;
const TIDES = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/** Every look, move and field, some of them nested as HTML forbids. */
export const STORY_SPECIMEN: readonly Node[] = [
  ...["The clerk looks up from ", move("ledger", "his ledger"), " and points his pen at "],
  move("notice", "a notice so long that it has been carried on over the door and round the lamp"),
  ...[". He sells H", element("sub", "2"), "O by the m", element("sup", "3"), ", at "],
  ...[link("the published rate"), ". ", fresh("He has only now noticed the goat."), BR, BR],
  ...TEXT_STYLES.flatMap((look) => [looking(look, look), " "]),
  BR,
  looking("marked", ...HUES.map((hue) => looking(hue, `${hue} `)), looking("muted", "muted")),
  element("em", element("h2", "Tides"), element("li", "An item with no list")),
  element("table", BR, element("tr", ...TIDES.map((day) => element("td", day))), BR),
  { ...picture(`data:image/svg+xml,${encodeURIComponent(SVG)}`, "The river."), width: 900 },
  element("div", "Name: ", field("line", "answer", { value: "Ada" })),
  field("lines", "answer-2"),
  field("list", "answer-3", { options: ["One way", `Return, ${"and back ".repeat(9)}again`] }),
  ...[BR, field("box", "answer-4", { value: TICKED }), "With a goat", BR, BR],
  ...[choice("sign", "Sign the book"), BR],
  choice(
    "argue",
    paragraph("Argue about ", link("the rate")),
    ...HUES.map((hue) => looking(hue, `${hue} `)),
  ),
];

export const story = storyPage(STORY_SPECIMEN, { listed: ["Wait"] });

export const dialog = storyPage(
  [
    {
      ...element(
        "div",
        "What is the goat called?",
        BR,
        field("line"),
        BR,
        choice("ok", "OK"),
        BR,
        choice("cancel", "Cancel"),
      ),
      looks: ["boxed"],
    },
  ],
  { id: "dialog" },
);
