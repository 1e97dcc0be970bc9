export type TwineContainerKind = "twee" | "html";

export interface TwineContainer {
  readonly kind: TwineContainerKind;
  /** If not, the text is Twine's only where it gives no other kind of game. */
  readonly isCertain: boolean;
}

const HEADER = /^::/m;

/** No Twee file can be played without one of these. */
const SPECIAL_HEADER = /^::[ \t]*(?:StoryTitle|StoryData|Start)[ \t]*(?:$|[[{])/m;

/** A page or a fence, either of which may quote some Twee. */
const MARKDOWN = /^ {0,3}(?:##|```|~~~)/m;

const PAGE_START = /^<(?:!doctype|\?xml|html|head|body|meta|tw-storydata)\b/i;
const STORY_ELEMENT = /<tw-storydata[\s>]/i;

/** Twine 1 keeps each passage in a `div` with this attribute. */
export const TWINE_1_PASSAGE = /<div\s[^<>]{0,300}\btiddler=/i;

/** Which of Twine's containers a text seems to be, if either. */
export function detectTwineContainer(text: string): TwineContainer | undefined {
  const opening = skipLeadingComments(text);
  const holdsStory = () => STORY_ELEMENT.test(text) || TWINE_1_PASSAGE.test(text);
  if (PAGE_START.test(opening)) return { kind: "html", isCertain: holdsStory() };

  const header = text.search(HEADER);
  if (header >= 0 && !MARKDOWN.test(text.slice(0, header))) {
    const isCertain = SPECIAL_HEADER.test(text);
    if (isCertain || opening.startsWith("::")) return { kind: "twee", isCertain };
  }
  return opening.startsWith("<") && holdsStory() ? { kind: "html", isCertain: false } : undefined;
}

/** A browser that saves a page puts a comment above it. */
function skipLeadingComments(text: string): string {
  let rest = text.trimStart();
  while (rest.startsWith("<!--") && rest.includes("-->")) {
    rest = rest.slice(rest.indexOf("-->") + "-->".length).trimStart();
  }
  return rest;
}
