import { nextText } from "../functions/parameters.js";
import { boxesOf } from "../page/targets.js";
import type { Revision } from "../run/plan.js";
import { fail } from "../story-error.js";
import { looseName } from "../syntax/expression.js";
import { STRING } from "../values/kinds.js";
import type { ChangerRule, Macros } from "./macro.js";
import { MARKUP, TARGET } from "./parameters.js";

const revising =
  (how: Revision): ChangerRule =>
  (args) => {
    const revisions = args.rest(TARGET, 1).map((target) => ({ target, how }));
    return (plan) => {
      plan.revisions = [...plan.revisions, ...revisions];
    };
  };

const adding =
  (how: Revision): ChangerRule =>
  (args) => {
    const markup = args.next(MARKUP);
    return (plan) => plan.additions.push({ markup, how });
  };

export const HOOKS: Macros = {
  changers: {
    replace: revising("replace"),
    append: revising("append"),
    prepend: revising("prepend"),
    "replace-with": adding("replace"),
    "append-with": adding("append"),
    "prepend-with": adding("prepend"),
    hook: (args) => {
      const name = looseName(args.next(STRING));
      return (plan) => {
        plan.name = name;
      };
    },
  },
  commands: {
    "assert-exists": (args) => {
      const target = args.next(TARGET);
      return ({ page }) => boxesOf(target, page).length > 0 || fail("That is not on the page.");
    },
  },
  queries: {
    "hooks-named": (args, frame) => ({
      type: "hook name",
      names: [{ name: looseName(nextText(args, frame)) }],
    }),
  },
};
