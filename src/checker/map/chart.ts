import type { Outline, OutlinePlace } from "../../engine/proof.js";
import type { Finding } from "../report.js";
import type { Point, Size } from "./svg.js";
import type { Leg } from "./trail.js";

/** What there is to draw. */
export interface Chart {
  readonly outline: Outline;
  readonly trail: readonly Leg[];
  /** The kinds of fault in each State. */
  readonly faults: ReadonlyMap<string, ReadonlySet<Finding["severity"]>>;
}

/** A chart as drawn, with what the page around it needs to know. */
export interface Drawing extends Size {
  readonly markup: string;
  /** Such as "A maze of 5 by 5 cells". */
  readonly subject: string;
  readonly endings: readonly OutlinePlace[];
  /** The places that had no room for their words. */
  readonly unlabelled: readonly OutlinePlace[];
  /** Where the badge of a State belongs, given its radius. */
  badgeAt(id: string, radius: number): Point | undefined;
}

/** The width at which words have their natural size. */
export const COLUMN = 680;

/** A large drawing is seen shrunk, so what must be read at a glance grows with it by this much. */
export function zoomOf({ width, height }: Size): number {
  return Math.max(1, Math.min(width, height * 2) / COLUMN);
}

export function faultsByState(findings: readonly Finding[]): Chart["faults"] {
  const faults = new Map<string, Set<Finding["severity"]>>();
  for (const { state, severity } of findings) {
    if (state !== null) faults.set(state, (faults.get(state) ?? new Set()).add(severity));
  }
  return faults;
}
