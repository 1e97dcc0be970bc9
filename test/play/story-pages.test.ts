import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAX_FIELD_LENGTH, type Node, NodeSchema, TICKED } from "../../src/engine/node.js";
import { signedIn } from "../support/admin.js";
import { startSite } from "../support/site.js";
import { field, fresh, looking, move, storyPage } from "../support/story-page.js";

async function reading(...page: Parameters<typeof storyPage>) {
  return (await startSite([storyPage(...page)])).playing("story");
}

const [BACK, GO] = [move("back", "Back"), move("go", "Go")];

describe("a story's page", () => {
  it("says its title once, as does its card", async () => {
    const ada = await reading([GO]);
    expect(ada.page.title).toBe("The Ferry Office");
    expect(ada.page.first("body")?.text.split("The Ferry Office")).toHaveLength(2);
    await ada.walk("go");
    expect((await ada.open("/")).first("p", { class: "bookmark" })?.text).toBe("Finished");
  });

  it("lists only the moves with no button in the text, in the same form", async () => {
    const { page } = await reading([move("go", move("inner", "In"))], { listed: ["wait"] });
    const buttons = page.first("form")?.all("button");
    expect(buttons?.map((button) => button.attribute("value"))).toEqual(["go", "inner", "wait"]);
  });

  it("offers the moves of an ending", async () => {
    const ada = await reading([GO]);
    expect((await ada.walk("go")).ending).toBe("end");
    expect((await ada.walk("again")).ending).toBeUndefined();
  });

  it.each([" Two  spaces ", '"<&>', "100% + %41", "line\r\nbreak\0", "門 🚪", "\ud83d"])(
    "takes a move from the passage %j",
    async (passage) => {
      expect((await (await reading([GO], { passage })).walk("go")).ending).toBe("end");
    },
  );

  it("leaves the passage's name to the admin's page about the seeker", async () => {
    vi.stubEnv("STATEMAZE_ADMIN_PASSWORD", "a long test password");
    onTestFinished(() => void vi.unstubAllEnvs());
    const site = await startSite([storyPage([GO], { passage: "<b>Quay" })]);
    expect((await (await site.playing("story")).walk("go")).text).not.toContain("Quay");
    const admin = await signedIn(site.address, "a long test password");
    const link = (await admin.open("/admin/seekers")).all("a").find(({ text }) => text === "Ada");
    expect((await admin.open(link?.attribute("href") ?? "")).text).toContain("<b>Quay");
  });

  it("opens at the fresh part, unless it has a notice to give", async () => {
    const ada = await reading([fresh("New"), GO]);
    expect(ada.page.first("*", { autofocus: "" })?.text).toBe("New");
    expect((await ada.open("/play/story?notice=stale")).html).not.toContain("autofocus");
  });

  it.each<[string, Node[], string[]]>([
    ["no move before the field", [field("line"), GO], ["go", "wait"]],
    ["no field", [BACK, GO], ["back", "go", "wait"]],
    ["a move on each side", [BACK, field("line"), GO], ["go", "back", "go", "wait"]],
    ["only a listed move after the field", [BACK, field("line")], ["wait", "back", "wait"]],
  ])("with %s puts the move for Enter first", async (_, body, buttons) => {
    expect((await reading(body, { listed: ["wait"] })).page.buttons()).toEqual(buttons);
  });
});

describe("fields", () => {
  const form = [field("lines"), field("box", "answer-2", { value: TICKED }), GO];

  it("reach the move, with plain line breaks and nothing else of the form", async () => {
    const typed = { answer: "a\r\nb", "answer-12": "c", other: "d" };
    const page = await (await reading(form)).press("move", "go", typed);
    expect(page.text).toContain('Sent go with {"answer":"a\\nb","answer-12":"c"}.');
  });

  it("can be fifty, each full of the heaviest characters", async () => {
    const full = "門".repeat(MAX_FIELD_LENGTH);
    const typed = Array.from({ length: 50 }, (_, index) => [`answer-${index + 2}`, full]);
    const page = await (await reading(form)).press("move", "go", Object.fromEntries(typed));
    expect(page.text.split(full)).toHaveLength(51);
  });

  it.each([
    ["too long", "go", "x".repeat(MAX_FIELD_LENGTH + 1), "Shorten it to 2,000 characters"],
    ["sent with a refused move", "shut", "Dear diary", "It is shut."],
  ])("come back as they were left when %s", async (_, id, answer, words) => {
    const page = await (await reading(form, { listed: ["shut"] })).press("move", id, { answer });
    expect([page.status, page.text]).toEqual([422, expect.stringContaining(words)]);
    expect(page.first("textarea")?.text).toBe(answer);
    expect(page.first("input", { type: "checkbox" })?.attribute("checked")).toBeUndefined();
  });
});

it("news can be saved whatever nodes it has", () => {
  const news = [looking("red", fresh("New"), GO, field("line"))];
  expect(news.map((node) => NodeSchema.parse(node))).toEqual(news);
});
