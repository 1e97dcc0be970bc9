/**
 * What a seeker types must never run as markup, however the story cuts and joins it. So its
 * punctuation is kept as Unicode's 32 noncharacters, which mean nothing to the parser.
 */
const PUNCTUATION = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const FIRST_STAND_IN = 0xfdd0;
const STAND_INS = /[\ufdd0-\ufdef]/g;

export function asTyped(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, (mark) =>
    String.fromCharCode(FIRST_STAND_IN + PUNCTUATION.indexOf(mark)),
  );
}

/** For comparing, looking up and showing. It has the same length, and is never parsed. */
export function asPlain(text: string): string {
  return text.replace(STAND_INS, (standIn) =>
    PUNCTUATION.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN),
  );
}
