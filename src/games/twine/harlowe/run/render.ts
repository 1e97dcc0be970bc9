import type { Body, Picture, Piece } from "../../markup/piece.js";
import { addPassageLink } from "../macros/passage-links.js";
import { OUT_OF_FUEL } from "../page/fuel.js";
import { trim } from "../page/trim.js";
import { attach, contentOf } from "./attach.js";
import type { Frame } from "./frame.js";
import { Sequence } from "./sequence.js";
import { runCode } from "./statement.js";

/** Runs pieces in order, onto the frame's box. */
export function render(body: Body, frame: Frame): void {
  const pieces = new Sequence(body);
  for (let piece = pieces.next(); piece; piece = pieces.next()) {
    const current = piece;
    const [{ length }, { faults }] = [frame.box.children, frame.page];
    try {
      frame.attempt(() => renderPiece(current, pieces, frame));
    } catch (thrown) {
      // The passage's own macro takes the blame, and what it had made so far goes with it.
      if (thrown !== OUT_OF_FUEL || frame.page.nesting > 0) throw thrown;
      frame.box.children = frame.box.children.slice(0, length);
      frame.page.faults = faults;
      if (!frame.page.fuel.reprieve()) throw thrown;
      frame.showOverwork();
    }
  }
}

function renderPiece(piece: Piece, following: Sequence, frame: Frame): void {
  switch (piece.kind) {
    case "words":
      frame.add({ kind: "text", text: piece.text, fixed: piece.verbatim || !frame.collapsing });
      break;
    case "break":
      frame.add(frame.collapsing && !piece.hard ? { kind: "text", text: " " } : { kind: "break" });
      break;
    case "styled": {
      const { tag, looks = [], unseen, href, children } = piece;
      frame.inside(frame.addBox({ tag, looks, unseen, href }), () => nest(children, frame));
      break;
    }
    case "collapsed": {
      const box = frame.addBox();
      frame.inside(box, () => nest(piece.children, frame), true);
      if (!frame.collapsing) trim(box);
      break;
    }
    case "picture":
      renderPicture(piece, frame);
      break;
    case "link":
      addPassageLink(piece.to, (label) => label.render(piece.children), frame);
      break;
    case "hook":
      attach(undefined, contentOf(piece), piece, frame);
      break;
    case "code":
      frame.spot = piece.spot ?? frame.spot;
      runCode(piece.expression, following, frame);
  }
}

/** Markup around the passage's own macros leaves them its own. */
function nest(children: Body, frame: Frame): void {
  if (frame.page.nesting === 0) render(children, frame);
  else frame.render(children);
}

function renderPicture({ src, alt = "", width }: Picture, frame: Frame): void {
  const served = frame.page.library.manuscript.pictureSource(src);
  frame.spend(src.length / 100);
  frame.add(served ? { kind: "picture", src: served, alt, width } : { kind: "text", text: alt });
}
