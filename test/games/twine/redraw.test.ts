import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { SeededDice } from "../../../src/engine/dice.js";
import { isRefusal } from "../../../src/engine/state.js";
import { packMoves, unpackMoves } from "../../../src/games/twine/harlowe/in-page-moves.js";
import type { StoryProgress } from "../../../src/games/twine/harlowe/progress.js";
import { Frame } from "../../../src/games/twine/harlowe/run/frame.js";
import type { Story } from "../../../src/games/twine/harlowe/story.js";
import { Context } from "../../../src/index.js";
import { scratchStore } from "../../support/site.js";
import { StoryReader, storyOf } from "../../support/story.js";

const ADD = "(set: $n to it + 1)";
const REDRAW = `${ADD}(replace: ?a)[(display: "Part")]`;
const drawing = (part: string) => `|a>[(display: "Part")]\n:: Part\n$n ${part}`;
const rerunning = (hook: string) => `(link-rerun: "go")[${ADD}(rerun: ?a)] |a>[$n ${hook}]`;

/** Each has a link "go" that counts in `$n`, and shows the count. */
const REDRAWS = Object.entries({
  "reruns a hook": rerunning(""),
  "replaces a hook from a repeating link": `(link-repeat: "go")[\n${ADD}\n(if: false)[no]\n(replace: ?a)[$n]\n] |a>[]`,
  "appends nothing that shows": `(link-repeat: "go")[${ADD}(append: ?a)[(colour: red)[]](rerun: ?b)] |a>[] |b>[$n]`,
  "replaces words with themselves": `(link-rerun: "go")[${ADD}(replace: "word")[word]$n] word`,
  "draws its own link again": drawing(`(link: "go")[${REDRAW}]`),
  "draws its own link in a loop": drawing(`(for: each _i, 1)[(link: "go")[${REDRAW}]]`),
  "draws its own link-show": drawing(`(link-show: "go", ?h)|h)[${REDRAW}]`),
  "displays itself in its link": `|a>[$n](display: "Part")\n:: Part\n(link: "go")[${ADD}(rerun: ?a)(display: "Part")]`,
  "arms clicks": drawing(`go stay (click: "go")[${REDRAW}](click: "stay")[${REDRAW}]`),
  enchants: rerunning('red door (enchant: "red door", (colour: red))(click-goto: "door", "Start")'),
  "starts timers": rerunning("(after: 1s)[late] (live: 1s)[live] (event: when $n < 0)[never]"),
  "rolls dice": rerunning("(for: each _i, ...(range: 1, 20))[(either: 'x', 'y')]"),
  "cycles a link": `(cycling-link: bind $c, "go", "(set: $k to 1)go") (event: when false)[] 500`,
  "asks first": `(link-rerun: "go")[${ADD}(if: (confirm: "Sure?"))[(rerun: ?a)]] |a>[$n]`,
});

function go(reader: StoryReader): void {
  reader.click("go");
  if (reader.links.includes("OK")) reader.click("OK");
}

const sceneOf = (story: Story, progress: StoryProgress) => story.stateOf(progress).scene(progress);

describe("a page that is redrawn at every click", () => {
  it.each(REDRAWS)("stays level over 500 clicks, if it %s", (_case, twee) => {
    const reader = new StoryReader(twee);
    go(reader);
    const page = reader.story.pageOf(reader.progress);
    const playTo = (clicks: number) => {
      while (page.clicks < clicks - 1) go(reader);
      const before = page.budget.spent;
      go(reader);
      expect(reader.story.pageOf(reader.progress)).toBe(page);
      return { work: page.budget.spent - before, size: page.size };
    };
    const [early, late] = [playTo(30), playTo(500)];

    expect(reader.errors).toEqual([]);
    expect(reader.text).toContain("500");
    expect(late.work).toBeLessThan(early.work * 1.1 + 10);
    expect(late.size).toBeLessThan(early.size * 1.1);
    expect(JSON.stringify(reader.progress).length).toBeLessThan(2500);
    expect(sceneOf(storyOf(twee), reader.progress)).toEqual(reader.scene);
  });

  it("makes no page again for seekers who take turns at the same moves", async () => {
    const game = storyOf(rerunning("").replace('"go"', '"Answer"'));
    const store = scratchStore();
    const playRound = async () => {
      for (let index = 0; index < 20; index++) {
        const context = await Context.restore({ store, game, seeker: `Seeker ${index}` });
        const { status } = await context.move({ id: "answer" }, context.turn);
        expect(status).toBe("taken");
      }
    };
    await playRound();
    const openings = vi.spyOn(Frame, "opening");
    await playRound();
    await playRound();
    expect(openings).not.toHaveBeenCalled();
  });

  it("keeps the page as it was when a click past the limit is refused", () => {
    const reader = new StoryReader(rerunning("(random: 1, 1000000)"));
    reader.progress = { ...reader.progress, deeds: Array(1000).fill({ move: "go" }) };
    const { scene } = reader.reload();
    const page = reader.story.pageOf(reader.progress);
    expect(reader.attempt("go")).toContain("cannot take any more");
    expect(reader.story.pageOf(reader.progress)).toBe(page);
    expect(reader.reload().scene).toEqual(scene);
  });

  it("opens a save that lists every click and every roll, and goes on from it", () => {
    const twee = '(link-repeat: "go")[(set: $n to it + (random: 0, 9))(rerun: ?a)] |a>[$n]';
    const reader = new StoryReader(twee);
    const entry = { ...reader.progress.entry, rolls: Array(300).fill(7) };
    reader.progress = { ...reader.progress, entry, deeds: Array(300).fill({ move: "go" }) };
    expect(reader.reload().text).toBe("go 2100");
    const { text } = reader.click("go").click("go").click("go");
    expect(reader.progress.entry.rolls).toEqual(entry.rolls);
    expect(reader.reload(twee).text).toBe(text);
  });

  it("goes on from the clicks that still fit after an edit", () => {
    const reader = new StoryReader('(link: "a")[1] (link: "b")[2]').click("a").click("b");
    reader.reload('(link: "a")[1] (link: "c")[3]');
    expect([reader.reload().news, reader.click("c").text]).toEqual([[], "1 3"]);
  });
});

const PIECE = fc.constantFrom(
  ...`${ADD} · $n · word · <br> · (random: 1, 99) · (shuffled: ...(range: 1, 90))'s · (rerun: ?a) ·
  (show: ?a) · (hide: ?a) · (alert: "Hi") · (print: (confirm: "Sure?")) · (set: $t to (prompt: "?", "")) ·
  (cycling-link: 2bind $t, "x", "y") · (input: 2bind $t) · (meter: bind $n, 9, "X") · (link-show: "peek", ?a) ·
  (enchant: "word", (colour: red)) · (set: _v to $n)_v · (link-goto: "Lost" + (str: $n)) · (stop:) ·
  (set: $s to (save-game: "s")) · (oops:)`.split(/\s+·\s+/),
);
const CHANGER = fc.constantFrom(
  ...`(link: "once") · (link-repeat: "more") · (link-rerun: "again") · (link-reveal: "see") ·
  (link-repeat: "one") + (link: "two") · (click: "word") · (click-rerun: ?a) · (replace: ?a) · (append: ?a) ·
  (replace: "word") · |a> · |a) · (if: $n % 2 is 1) · (after: 1s) · (event: when $n > 2)`.split(
    /\s+·\s+/,
  ),
);
const { body: BODY } = fc.letrec<{ body: string }>((tie) => {
  const hook = fc.tuple(CHANGER, tie("body")).map(([changer, body]) => `${changer}[ ${body} ]`);
  const piece = fc.oneof({ maxDepth: 3 }, PIECE, hook);
  return { body: fc.array(piece, { minLength: 1, maxLength: 3 }).map((all) => all.join(" ")) };
});

describe("the cache of pages", () => {
  it("changes no result, also where a move is made from an earlier progress", () => {
    const turns = fc.array(fc.tuple(fc.nat(20), fc.nat(9)), { minLength: 16, maxLength: 24 });
    fc.assert(
      fc.property(BODY, BODY, BODY, turns, (top, link, hook, turns) => {
        const twee = `(set: $n to 0)${top} (link-rerun: "go")[ ${link} ] |a>[ ${hook} ]`;
        const warm = storyOf(twee);
        let { progress } = warm.start(new SeededDice(1));
        for (const [seed, [choice, stay]] of turns.entries()) {
          const { moves } = sceneOf(warm, progress);
          const id = moves[choice % moves.length]?.id ?? "";
          const play = (story: Story) => {
            const move = { id, fields: { answer: choice % 2 ? "x" : "y" } };
            const step = story.stateOf(progress).handle(move, progress, new SeededDice(seed));
            return { step, scene: isRefusal(step) || sceneOf(story, step.progress) };
          };
          const { step, scene } = play(warm);
          expect({ step, scene }).toEqual(play(storyOf(twee)));
          if (isRefusal(step)) return;
          expect(scene).toEqual(sceneOf(storyOf(twee), step.progress));
          if (stay > 0) progress = step.progress;
        }
      }),
      { numRuns: Number(process.env.STATEMAZE_RUNS ?? 10) },
    );
  });
});

describe("packed moves", () => {
  it("unpack to the same moves", () => {
    const fields = fc.option(fc.record({ answer: fc.string() }), { nil: undefined });
    const move = fc.record({ move: fc.constantFrom("go", "0", "é"), fields });
    fc.assert(
      fc.property(fc.array(move, { maxLength: 40, size: "max" }), (moves) => {
        expect(unpackMoves(packMoves(moves))).toEqual(moves);
      }),
    );
  });

  it.each(["", "[", "{}", "[0]", '[{"move":"go"},2]', '[{"move":1}]'])("refuse %j", (deeds) => {
    const { story, progress } = new StoryReader("Here.");
    expect(story.restore({ ...progress, deeds })).toHaveProperty("refusal");
  });
});
