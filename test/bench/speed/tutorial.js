// The design that tutorials teach: everybody in one lowdb `db.json`, and `res.render` as it comes.
// It plays the real cavern, but has no quests, undo, tokens or fsync. Its speed depends on the size
// of a seeker, who is a turn and a place, and also whatever the optional record holds.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import { JSONFilePreset } from "lowdb/node";
import { oopCavern } from "../../../dist/games/cavern/cavern.js";

const [pageFile, stored, folder, recordFile] = process.argv.slice(2);
const template = readFileSync(pageFile, "utf8").replace(
  /(name="turn" value=")\d+/g,
  "$1<%= turn %>",
);
writeFileSync(join(folder, "play.ejs"), template);

const record = recordFile && JSON.parse(readFileSync(recordFile, "utf8"));
const newSeeker = () => ({ ...record, turn: 0, progress: oopCavern.start().progress });
const pupils = Array.from({ length: stored }, (_, index) => [`pupil-${index}`, newSeeker()]);
const db = await JSONFilePreset(join(folder, "db.json"), { seekers: Object.fromEntries(pupils) });
const seekerOf = (request) => db.data.seekers[request.headers.cookie.slice("seeker=".length)];

const app = express();
app.set("views", folder).set("view engine", "ejs").use(express.urlencoded());
app.get("/", (_request, response) => response.render("play", { turn: 0 }));
app.post("/join", (request, response) => {
  const name = request.body.seeker.replace(" ", "-");
  db.data.seekers[name] = newSeeker();
  response.cookie("seeker", name).redirect(303, "/");
});
app.get("/play/:game", (request, response) => response.render("play", seekerOf(request)));
app.post("/play/:game", async (request, response) => {
  const seeker = seekerOf(request);
  const { move, command } = request.body;
  if (move) {
    const state = oopCavern.stateOf(seeker.progress);
    seeker.progress = state.handle({ id: move }, seeker.progress).progress;
  }
  if (command === "restart") seeker.progress = newSeeker().progress;
  seeker.turn++;
  await db.write();
  response.redirect(303, request.path);
});
const server = app.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
