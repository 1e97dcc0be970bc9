import type { Outline, OutlinePlace } from "../../engine/proof.js";
import { ENGLISH, type Language } from "../../text/language.js";
import type { Message, Wording } from "../../text/message.js";
import type { Finding } from "../report.js";
import type { TrailStep } from "./playthrough.js";
import type { SvgPoint, SvgSize } from "./svg.js";

/** What a map shows. Both `drawGrid` and `drawGraph` take this. */
export interface MapData {
  readonly outline: Outline;
  /** The shortest win, or nothing if there is none. */
  readonly trail: readonly TrailStep[];
  /** The severities of the faults in each State. */
  readonly faults: ReadonlyMap<string, ReadonlySet<Finding["severity"]>>;
  readonly language: Language;
}

/** The picture in the middle of a map, with what the text around it needs to know. */
export interface MapDrawing extends SvgSize {
  readonly markup: string;
  /** What was drawn, such as "A maze of 5 by 5 cells." */
  readonly subject: Message;
  readonly endings: readonly OutlinePlace[];
  /** The places that had no room for their captions, and so are listed in footnotes. */
  readonly unlabelled: readonly OutlinePlace[];
  /** The centre of the badge that counts the seekers in a State, given the badge's radius. */
  badgeAt(id: string, radius: number): SvgPoint | undefined;
}

/** The width of a map at which its text has its natural size. */
export const BASE_WIDTH = 680;

/** How much to enlarge text and badges, because a large drawing is shrunk to fit the screen. */
export function zoomOf({ width, height }: SvgSize): number {
  return Math.max(1, Math.min(width, height * 2) / BASE_WIDTH);
}

export function faultsByState(findings: readonly Finding[]): MapData["faults"] {
  const faults = new Map<string, Set<Finding["severity"]>>();
  for (const { state, severity } of findings) {
    if (state !== null) faults.set(state, (faults.get(state) ?? new Set()).add(severity));
  }
  return faults;
}

/** A game is too large to draw. The message is written for the author. */
export class MapTooLargeError extends Error {
  override readonly name = "MapTooLargeError";
  /** @internal */
  readonly reason: Wording;

  constructor(reason: Wording = "") {
    super(ENGLISH.format(reason));
    this.reason = reason;
  }
}
