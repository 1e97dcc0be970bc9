import type { Role } from "../../../games/twine/story-text.js";
import type { PlainDialect } from "./plain-dialect.js";
import { codeIn } from "./sugarcube-code.js";
import { readSugarCubeMarkup } from "./sugarcube-markup.js";

const ROLES = new Map<string, Role[]>([
  ["PassageHeader", ["header"]],
  ["PassageFooter", ["footer"]],
]);

const SPECIAL_NAME =
  /^(?:Passage(?:Done|Ready)|Story(?:Author|Banner|Caption|DisplayTitle|Init|Interface|Menu|Settings|Share|Subtitle))$/;

const SPECIAL_TAG = /^(?:init|widget|Twine\.\w+)$/;

export const SUGARCUBE: PlainDialect = {
  name: "SugarCube",
  codeIn,
  read: ({ name, tags, text, textLine }, allowance) =>
    readSugarCubeMarkup(
      text,
      { passage: name, line: textLine },
      {
        allowance,
        keepsLines: !tags.includes("nobr"),
      },
    ),
  rolesOf: ({ name }) => ROLES.get(name) ?? [],
  isSpecial: ({ name, tags }) =>
    SPECIAL_NAME.test(name) || tags.some((tag) => SPECIAL_TAG.test(tag)),
};
