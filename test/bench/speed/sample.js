import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatRecordFile, parseRecordFile } from "../../../dist/store/lowdb/record-file.js";
import { Player, RUN } from "./crowd.js";
import { serve } from "./server.js";

/** One seeker plays a run, to give a typical page and record, and the bytes that a browser gets. */
export async function takeSample(data) {
  const server = await serve(["--data", data]);
  const player = new Player({ ...server, keepsTurns: true });
  try {
    await player.join("ada");
    const file = join(data, "seekers", "ada.json");
    const moments = [];
    while (moments.length < RUN.length) {
      await player.move();
      moments.push({ page: player.page, record: readFileSync(file, "utf8") });
    }
    const pages = moments.map(({ page }) => page).sort((a, b) => a.text.length - b.text.length);
    const records = moments.map(({ record }) => record).sort((a, b) => a.length - b.length);
    const record = records[records.length >> 1];
    return {
      page: pages[pages.length >> 1],
      largestPage: pages.at(-1),
      stylesheet: await player.browser.send(/href="(.*\.css.*)"/.exec(player.page.text)[1]),
      record: parseRecordFile(record, file).stored.value,
    };
  } finally {
    player.browser.disconnect();
    await server.stop();
  }
}

/** Writes copies of a seeker straight into a data folder, since an fsync each would take minutes. */
export function populate(data, record, count) {
  mkdirSync(join(data, "seekers"), { recursive: true });
  for (let index = 0; index < count; index++) {
    const name = `pupil ${index}`;
    const text = formatRecordFile(name, {
      revision: 1,
      value: { ...record, name, id: name, recordKey: name },
    });
    writeFileSync(join(data, "seekers", `${name}.json`), text);
  }
}
