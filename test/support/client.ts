import { Html } from "./html.js";

export type Fields = Record<string, string> | [string, string][];

interface Submission {
  readonly action: string;
  readonly fields: Record<string, string>;
}

/** A page as it came over HTTP. */
export class Page extends Html {
  readonly response: Response;
  readonly html: string;

  constructor(response: Response, html: string) {
    super(html);
    this.response = response;
    this.html = html;
  }

  get status(): number {
    return this.response.status;
  }

  get title(): string | undefined {
    return this.first("title")?.text;
  }

  get state(): string | undefined {
    return this.first("main")?.attribute("data-state");
  }

  get ending(): string | undefined {
    return this.first("main")?.attribute("data-ending");
  }

  get token(): string {
    return this.first("input", { name: "token" })?.attribute("value") ?? "";
  }

  get turn(): string {
    return this.first("input", { name: "turn" })?.attribute("value") ?? "";
  }

  /** The values of the buttons with this name. */
  buttons(name = "move"): (string | undefined)[] {
    return this.all("button", { name }).map((button) => button.attribute("value"));
  }

  /** Where the form with this button goes, and what a browser would send when it is pressed. */
  form(name: string, value: string): Submission {
    const { action, fields } = this.formWith("button", { name, value });
    return { action, fields: { ...fields, [name]: value } };
  }

  /** Like `formWith`, and also what is typed, ticked and selected in that form. */
  filledFormWith(tag: string, attributes: Record<string, string>): Submission {
    const { action, fields } = this.formWith(tag, attributes);
    const form = this.all("form").find((form) => form.first(tag, attributes));
    const inputs = form
      .all("input")
      .filter(
        (input) => input.attribute("type") === "text" || input.attribute("checked") !== undefined,
      );
    const filled = [
      ...inputs.map((input) => [input.attribute("name"), input.attribute("value") ?? "on"]),
      ...form.all("select").map((select) => {
        const chosen = select.first("option", { selected: "" }) ?? select.first("option");
        return [select.attribute("name"), chosen?.attribute("value") ?? chosen?.text];
      }),
      ...form.all("textarea").map((area) => [area.attribute("name"), area.rawText]),
    ];
    return {
      action,
      fields: { ...fields, ...Object.fromEntries(filled.filter(([name]) => name)) },
    };
  }

  /** The address and the hidden fields of the form that holds such an element. */
  formWith(tag: string, attributes: Record<string, string>): Submission {
    const form = this.all("form").find((form) => form.first(tag, attributes));
    if (!form) throw new Error(`No ${tag} ${JSON.stringify(attributes)} on "${this.title}".`);
    const hidden = form.all("input", { type: "hidden" });
    const fields = hidden.map((input) => [input.attribute("name"), input.attribute("value")]);
    return { action: form.attribute("action") ?? "", fields: Object.fromEntries(fields) };
  }
}

/** A browser with no JavaScript: it keeps cookies, follows redirects and submits forms. */
export class Client {
  address: string;
  readonly cookies = new Map<string, string>();
  #page: Page | undefined;

  constructor(address: string) {
    this.address = address;
  }

  /** The page that was loaded last. */
  get page(): Page {
    if (!this.#page) throw new Error("No page has been opened.");
    return this.#page;
  }

  /** One request, with no redirect followed. */
  async send(path: string, fields?: Fields, headers: Record<string, string> = {}): Promise<Page> {
    const cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    // Under a base path, a test's own paths lack it, and those from a page have it.
    const url = new URL(this.address).origin + path;
    const response = await fetch(url.startsWith(`${this.address}/`) ? url : this.address + path, {
      redirect: "manual",
      headers: { ...(cookie && { cookie }), ...headers },
      ...(fields && { method: "POST", body: new URLSearchParams(fields) }),
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return new Page(response, await response.text());
  }

  async open(path: string, fields?: Fields): Promise<Page> {
    this.#page = await this.send(path, fields);
    const location = this.#page.response.headers.get("location");
    return location ? this.open(location) : this.#page;
  }

  press(name: string, value: string, typed: Record<string, string> = {}): Promise<Page> {
    const { action, fields } = this.page.form(name, value);
    return this.open(action, { ...fields, ...typed });
  }

  /** Presses move buttons in turn, as in "north east". */
  async walk(moves: string): Promise<Page> {
    for (const move of moves.split(" ")) await this.press("move", move);
    return this.page;
  }

  /** Types or picks an answer, and sends the question's form. */
  answer(answer: string): Promise<Page> {
    const { action, fields } = this.page.formWith("*", { name: "answer" });
    return this.open(action, { ...fields, answer });
  }

  /** Joins, and gives the secret words. */
  async join(seeker: string): Promise<string> {
    const page = await this.open("/join", { token: (await this.open("/")).token, seeker });
    const words = page.first("*", { id: "secret" })?.text;
    if (!words) throw new Error(`"${seeker}" could not join: ${page.title}`);
    return words;
  }

  async resume(seeker: string, secret: string): Promise<Page> {
    return this.open("/resume", { token: (await this.open("/")).token, seeker, secret });
  }
}
