import type { TextStyle } from "../../../engine/node.js";
import { hueOf, readColour } from "./colour.js";

export interface Styling {
  readonly looks: readonly TextStyle[];
  readonly unseen: boolean;
  readonly width: number | undefined;
}

const LOOKS_BY_DECLARATION: readonly (readonly [RegExp, TextStyle])[] = [
  [/^font-weight:(bold|[6-9]00)/, "bold"],
  [/^font-style:(italic|oblique)/, "italic"],
  [/^text-decoration(-line)?:.*underline/, "underline"],
  [/^text-decoration(-line)?:.*line-through/, "strike"],
  [/^(text-transform:uppercase|font-variant:small-caps)/, "capitals"],
  [/^font-family:.*(mono|courier|consol)/, "mono"],
  [/^font-size:(x*-?large|1[2-9]\d%|[2-9]\d\d%|(1\.[2-9]|[2-9])[.\d]*r?em|[3-9]\dp[xt])/, "larger"],
  [/^font-size:(x*-?small|[1-8]\d%|0?\.[1-8]\d*r?em|(\d|1[0-4])p[xt])/, "smaller"],
  [/^text-align:center/, "centre"],
  [/^text-align:right/, "right"],
  [/^border(-style)?:.*(solid|dashed|dotted|double)/, "boxed"],
];

const MOST_DECLARATIONS = 100;
const LONGEST_DECLARATION = 200;

/** Finds the looks that some CSS asks for. The rest of it could make a page unsafe or illegible. */
export function readCss(css: string): Styling {
  const declarations = css
    .toLowerCase()
    .split(";", MOST_DECLARATIONS)
    .map((part) => part.slice(0, LONGEST_DECLARATION).trim().replace(/ *: */, ":"));
  const declared = (property: string) =>
    declarations.findLast((part) => part.startsWith(`${property}:`))?.slice(property.length + 1);
  const looks = LOOKS_BY_DECLARATION.flatMap(([pattern, look]) =>
    declarations.some((part) => pattern.test(part)) ? look : [],
  );
  const colour = readColour(declared("color") ?? "");
  return {
    looks: colour ? [...looks, ...hueOf(colour)] : looks,
    unseen: declared("display")?.startsWith("none") ?? false,
    width: Number(declared("width")?.match(/^(\d+)px/)?.[1]) || undefined,
  };
}
