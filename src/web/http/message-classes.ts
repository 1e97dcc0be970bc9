import { IncomingMessage, type ServerOptions, ServerResponse } from "node:http";
import type { Express } from "express";

/**
 * Options for the one server that serves this app. Express gives each request and response a new
 * prototype, which undoes V8's optimisations wherever they go. Those made by these classes have it
 * from the start, so Express finds nothing to change.
 */
export function preparedMessageClasses(app: Express): ServerOptions {
  class Request extends IncomingMessage {}
  class Response<Asked extends IncomingMessage> extends ServerResponse<Asked> {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request);
  app.response = Object.setPrototypeOf(Response.prototype, app.response);
  return { IncomingMessage: Request, ServerResponse: Response };
}
