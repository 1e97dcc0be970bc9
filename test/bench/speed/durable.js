// The floor: bare Express with one durable write a move, and no game, sign-in or template.
import { readFileSync } from "node:fs";
import express from "express";
import { LowdbStore } from "../../../dist/index.js";

const [pageFile, recordFile, data] = process.argv.slice(2);
const page = readFileSync(pageFile, "utf8");
const record = JSON.parse(readFileSync(recordFile, "utf8"));
const store = new LowdbStore(data);
const revisions = new Map();

const app = express();
app.disable("etag");
app.get("/{*any}", (_request, response) => response.send(page));
app.post("/join", express.urlencoded(), (request, response) => {
  response.cookie("seeker", request.body.seeker.replace(" ", "-")).redirect(303, "/");
});
app.post("/{*any}", express.urlencoded(), async (request, response) => {
  const seeker = request.headers.cookie.slice("seeker=".length);
  const revision = revisions.get(seeker) ?? 0;
  if (!(await store.put("seekers", seeker, record, revision))) throw new Error("Not written.");
  revisions.set(seeker, revision + 1);
  response.redirect(303, request.path);
});
const server = app.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
