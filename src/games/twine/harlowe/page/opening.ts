import type { Body, Piece } from "../../markup/piece.js";
import type { Frame } from "../run/frame.js";
import { render } from "../run/render.js";

/** Runs a passage with all that stands above and below it. */
export function open(frame: Frame): void {
  const { library, progress, passage, passageBox, main } = frame.page;
  const startups = progress.entry.first ? library.withRole("startup") : [];
  const above = [...startups, ...library.withRole("header")];
  const bodies = [...above, passage, ...library.withRole("footer")].map(({ body }) => body);
  const renderMain = (body: Body) => {
    passageBox.children.push(main);
    frame.inside(main, () => render(body, frame));
  };

  for (const [index, body] of bodies.entries()) {
    if (index < above.length && body.some(isEndless)) {
      renderMain(continued(body, bodies.slice(index + 1).flat()));
      return;
    }
    if (index === above.length) renderMain(body);
    else render(body, frame);
  }
}

function isEndless(piece: Piece): piece is Piece & { kind: "hook" | "collapsed" } {
  return "endless" in piece;
}

/** A hook that a header leaves unclosed takes in the rest of the page. */
function continued(body: Body, rest: Body): Body {
  if (!body.some(isEndless)) return [...body, ...rest];
  return body.map((piece) =>
    isEndless(piece) ? { ...piece, children: continued(piece.children, rest) } : piece,
  );
}
