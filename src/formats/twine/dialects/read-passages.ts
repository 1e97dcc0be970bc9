import { error, type ReadResult, unsupported } from "../../../engine/problem.js";
import type { Passage, StoryText } from "../../../games/twine/story-text.js";
import { quote } from "../../../text/format.js";
import type { WrittenStory } from "../written-story.js";
import { CHAPBOOK } from "./chapbook.js";
import { readHarloweStory } from "./harlowe.js";
import { readPlainStory } from "./plain-story.js";
import { SNOWMAN } from "./snowman.js";
import { SUGARCUBE } from "./sugarcube.js";

const PLAIN_DIALECTS = [SUGARCUBE, CHAPBOOK, SNOWMAN];

/** Reads each passage in the story's own format. A story that names none is in Harlowe. */
export function readPassages(text: StoryText, written: WrittenStory): ReadResult<Passage[]> {
  const { format = "Harlowe", line } = written;
  // Some compilers write the version into the name, as in "sugarcube-2".
  const name = /^\s*([a-z]+)[\s\d.-]*$/i.exec(format)?.[1]?.toLowerCase();
  if (name === "harlowe") return readHarloweStory(text, written);
  const dialect = PLAIN_DIALECTS.find((one) => one.name.toLowerCase() === name);
  if (dialect) return readPlainStory(text, dialect);

  const fault = `This story is in the format ${quote(format)}, which cannot be played here.`;
  const known =
    "Harlowe plays, and so do links and plain markup in SugarCube, Chapbook and Snowman.";
  return { value: undefined, problems: [unsupported(error(line, `${fault} ${known}`))] };
}
