// Bare Express: it parses the form, redirects, and sends a fixed page.
import { readFileSync } from "node:fs";
import express from "express";

const page = readFileSync(process.argv[2], "utf8");
const app = express();
// Statemaze makes no ETag for a page, so neither should its yardstick pay for one.
app.disable("etag");
app.get("/{*any}", (_request, response) => response.send(page));
app.post("/{*any}", express.urlencoded(), (request, response) => {
  response.redirect(303, request.path);
});
const server = app.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
