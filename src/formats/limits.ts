export const MAX_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_CELLS = 250_000;
export const MAX_PAGES = 20_000;
export const MAX_QUESTS = 200;
export const MAX_OBJECTIVES = 100;
export const MAX_COUNTERS = 100;
export const MAX_RULES_PER_PLACE = 100;
export const MAX_POINTS = 1000;

/** The options or the pairs of one question. In a quiz's file, its accepted answers too. */
export const MAX_OPTIONS = 100;

export const MAX_PASSAGES = 20_000;
export const MAX_ARCHIVE_STORIES = 200;

/** The limits of a story that is kept as a folder. */
export const MAX_STORY_FILES = 2000;
export const MAX_STORY_FOLDERS = 500;

/** The total length of a story's passages, not counting embedded pictures. */
export const MAX_STORY_CHARACTERS = 5_000_000;

/** The same for all the stories of an archive together. */
export const MAX_ARCHIVE_CHARACTERS = 10_000_000;

/** The length of a Twee header, or of the tag that opens a story or a passage in HTML. */
export const MAX_HEADER_CHARACTERS = 10_000;

export function formatOverLimit(subject: string, limit: number, things: string): string {
  return `${subject} is over the limit of ${limit.toLocaleString("en")} ${things}.`;
}

export const TOO_MANY_PASSAGES = `${formatOverLimit("This", MAX_PASSAGES, "passages")} Split it in two.`;

export const MAX_QUIZ_QUESTIONS = 1000;

/** The length of one question, option or explanation, not counting embedded pictures. */
export const MAX_QUIZ_TEXT_LENGTH = 50_000;

/** The lines and tags of a GIFT, Aiken or XML file. */
export const MAX_QUIZ_LINES = 1_000_000;

/** The signs of markup and maths in all of a quiz's texts. Each takes far longer than a letter. */
export const MAX_QUIZ_MARKUP = 200_000;

/** The part of a spreadsheet that may hold something. Templates come with numbered, empty rows. */
export const MAX_SHEET_ROWS = 10_000;
export const MAX_SHEET_COLUMNS = 200;
