export const MAX_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_CELLS = 250_000;
export const MAX_PAGES = 20_000;
export const MAX_QUESTS = 200;
export const MAX_OBJECTIVES = 100;
