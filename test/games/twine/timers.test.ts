import { describe, expect, it } from "vitest";
import { StoryReader } from "../../support/story.js";

describe("delayed text", () => {
  it.each([
    ["(after: 9s)[late] (after: 1s)[soon]", "late soon"],
    ["(live: 2s)[now (stop:)]", "now"],
    ["(live: 1s)[the same at every tick]", "the same at every tick"],
    ["(live:)[(if: time > 30s)[at last(stop:)]]", "at last"],
    ["(event: when time > 5s)[five]", "five"],
    ["|a>[one](after: 4s)[(replace: ?a)[three]](after: 2s)[(replace: ?a)[two]]", "three"],
    ["(after: 1s)[a (after: 1s)[b (after: 1s)[c]]]", "a b c"],
    ["(live: 1s)[(set: $n to it + 1)$n(if: $n is 5)[(stop:)]]", "5"],
    ["(more:)[nothing else to do]", "nothing else to do"],
    ["(if: time < 1s)[in time]", "in time"],
  ])("shows at once: %s", (passage, text) => {
    const reader = new StoryReader(passage);
    expect([reader.text, reader.links, reader.errors]).toEqual([text, [], []]);
  });

  it("types a long text out to its last letter", () => {
    const text = "The tide went out and left the boats on their sides. ".repeat(25).trim();
    const reader = new StoryReader(`(set: $text to "${text}", $at to 1)|sheet>[](live: 20ms)[{
      (append: ?sheet)[(print: $text's ($at))](set: $at to it + 1)
      (if: $at > $text's length)[(stop:)]}]`);
    expect(reader.text).toBe(text);
  });

  it("follows a variable that a later click changes", () => {
    const reader = new StoryReader(
      '(live: 1s)[$gold gold] (link-repeat: "dig")[(set: $gold to it + 2)]',
    );
    expect(reader.click("dig").click("dig").text).toBe("4 gold dig");
  });

  it("takes back what a stopwatch counted", () => {
    expect(new StoryReader("(live: 1s)[(set: $s to it + 1)$s seconds]").text).toBe("1 seconds");
  });

  it("gives back the room that a stopwatch took up", () => {
    const reader = new StoryReader(`(set: $a to (str-repeated: 70000, "x"), $s to "")
      (live: 1s)[(set: $s to it + "${"x".repeat(60)}")]
      (link: "more")[(set: $b to (str-repeated: 20000, "x"))]`);
    expect(reader.click("more").errors).toEqual([]);
  });

  it("leaves a spent sequence following its variable", () => {
    const reader = new StoryReader(`(seq-link: 2bind $x, "a", "b")
      (link: "wait")[(live: 1s)[(set: $n to it + 1)(if: $n > 30)[(stop:)]]]
      (link: "reset")[(set: $x to "a")]`);
    expect(reader.click("a").click("wait").click("reset").links).toEqual(["a"]);
  });
});

describe("a timer that navigates", () => {
  const END = "\n:: End\nOver at $t.";

  it("becomes a button, after all the text before it", () => {
    const reader = new StoryReader(`(after: 5s)[(go-to: "End")](after: 1s)[Wait.]${END}`);
    expect([reader.text, reader.links]).toEqual(["Continue Wait.", ["Continue"]]);
    expect(reader.click("Continue").passage).toBe("End");
  });

  it("leaves the seeker their time, where it is a deadline for other choices", () => {
    const story = `(set: $t to 9)[[Run->End]]
      (live: 1s)[(set: $t to it - 1)(if: $t is 0)[(go-to: "End")](else:)[$t left]]${END}`;
    expect(new StoryReader(story).text).toBe("Run 8 left Continue");
    expect(new StoryReader(story).click("Run").text).toBe("Over at 8.");
    expect(new StoryReader(story).click("Continue").text).toBe("Over at 0.");
  });

  it("shows all of a slide show first, where there is nothing else to do", () => {
    const slides =
      '(set: $t to it + 1)(if: $t > 0)[One.] (if: $t > 1)[Two.] (if: $t > 2)[(go-to: "End")]';
    expect(new StoryReader(`(live: 1s)[${slides}]${END}`).text).toBe("One. Two. Continue");
  });

  it("does not take a link away unasked", () => {
    const reader = new StoryReader(`|w>[ [[End]] ](after: 3s)[(replace: ?w)[Too slow.]]${END}`);
    expect(reader.links).toEqual(["End", "Continue"]);
    expect(reader.click("Continue").text).toBe("Too slow.");
  });

  it("opens a dialog only when asked to", () => {
    const reader = new StoryReader('(after: 1s)[(alert: "Boo!")Gone.]').click("Continue");
    expect(reader.links).toEqual(["OK"]);
    expect(reader.click("OK").text).toBe("Gone.");
  });

  it("is no button where it waits for a variable, and not for time", () => {
    const story = `(event: when $t is 1)[(go-to: "End")](link: "pull")[(set: $t to 1)]${END}`;
    expect(new StoryReader(story).links).toEqual(["pull"]);
    expect(new StoryReader(story).click("pull").passage).toBe("End");
  });
});
