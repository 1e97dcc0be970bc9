import { encode } from "uqr";

/** A QR code as one SVG path, on a square of `size` units. */
export interface QrDrawing {
  readonly size: number;
  readonly path: string;
}

/** The blank margin that the standard asks for. */
const QUIET_ZONE = 4;

/** What the largest code holds at this level of error correction. */
export const MAX_QR_BYTES = 2331;

export function drawQr(text: string): QrDrawing {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return { size, path: runs.join("") };
}
