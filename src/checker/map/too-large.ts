/** A game that cannot be drawn within bounds. Its message is fit to show to the author. */
export class MapTooLargeError extends Error {
  override readonly name = "MapTooLargeError";
}
