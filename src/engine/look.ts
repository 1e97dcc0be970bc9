/** Colours are named, not mixed, so that each can be legible in the light and in the dark. */
export const HUES = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"] as const;

/** The ways in which a game may style its text. The stylesheet says what each one means. */
export const LOOKS = [
  ...HUES,
  ...["muted", "bold", "italic", "underline", "strike", "capitals", "mono", "marked"],
  ...["larger", "smaller", "raised", "lowered", "boxed", "centre", "right"],
  // A link that leads nowhere, and an author's mistake shown in its place.
  ...["broken", "fault"],
] as const;

export type Look = (typeof LOOKS)[number];
