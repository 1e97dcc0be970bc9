import fc from "fast-check";

const listOf = (fragments: string) => fragments.split(/\s+·\s+/);
const joined = (part: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(part, { minLength: 1, maxLength, size: "max" }).map((parts) => parts.join(" "));

const TEST = listOf(`$a is 1 · $a is 0 · $a is not $b · $b > 0 · $b > 0 and it < 2 · $a is 1 or 2 ·
  $c is "x" · $f · not $f · $l contains 1 · $l's length > 0 · $m's k is 1 · $m contains "j" · _t is 1 ·
  visits > 1 · visits is 1 or 3 · visits > 1 and it is not $b + 1 · visits > 1 and $f · turns is 3 ·
  (history:) contains "B" · (history:) contains "B" and "C" · "C" is in (history:) ·
  (history:) contains "C" and it contains "B" · (history:)'s last is "B" · (visited: "C") ·
  (count: (history:), "B") > 1 · (either: true, false) · (random: 0, 2) is $a · (confirm: "Sure?") ·
  exits > 1 · (saved-games:) contains "s"`);

const SETTING = listOf(`(set: $a to 1) · (set: $a to 0) · (set: $b to $a) · (put: 2 into $b) ·
  (set: $b to (it + 1) % 3) · (set: $a to $b, $b to $a) · (move: $a into $b) · (set: $f to not it) ·
  (set: $a to (random: 0, 1)) · (set: $b to (either: 1, "x")) · (set: $a to $c + 1) · (set: $b to $c) ·
  (set: $c to "x") · (set: $c to "") · (set: $c to "7") · (set: $c to "word") · (set: $c to "[[C]]") ·
  (set: $c to "(set: $a to 1)") · (set: $c to "(display: 'Part')") · (set: $c to "(go-to: 'B')") ·
  (set: $c to (either: "y", "word")) · (set: $c to "$b") · (set: _t to $a) · (set: $a to _t) ·
  (set: $l to (a: 1)) · (set: $l to (a:)) · (set: $l to it - (a: 1)) · (move: $l's 1st into $a) ·
  (set: $m's k to $a) · (set: $m to (dm: "j", 1)) · (unpack: (a: $b, $c) into (a: $a, $d)) ·
  (set: $to to "C") · (set: $to to "Win") · (set: const-type $k to 1) · (set: $s to (save-game: "s"))`);

const SHOWING =
  listOf(`word · other · $a · $b · $c · $c · $d · _t · (print: 6 / $a) · (print: $b + 1) ·
  (print: $l's 1st) · (print: $m's k) · (print: (a: 1, 2)'s ($b)) · (print: (num: $c)) ·
  (print: 1 / (random: 0, 1)) · (either: "y", "word") · (either: "y", "[[C]]") · (size: "x")[big] ·
  (colour: red)[red] · (print: (cond: $a is 1, "x", 1) + 1) · (link: $c)[more] · (oops:)`);

const DOING =
  listOf(`[[B]] · [[C]] · [[Start]] · [[Win]] · [[Win]] · [[End]] · (link-goto: "on", $to) ·
  (go-to: "C") · (go-to: "Win") · (redirect: "B") · (display: "Part") · (show: ?h) · (hide: ?h) ·
  (rerun: ?h) · (replace: ?h)[] · (click-goto: "word", "Win") · (click-goto: ?h, "C") · (alert: "Hi") ·
  (cycling-link: bind $c, "y", "x") · (cycling-link: bind $c, "y", "word") · (link-show: "peek", ?h) ·
  (dropdown: bind $c, "y", "x") · (dropdown: bind $c, "y", "7") · (checkbox: bind $f, "Tick") ·
  (dialog: bind $c, "Which?", "y", "x") · (link: "again")[(restart:)]`);

const CHANGER = listOf(`(link: "go") · (link: "go") · (link: "word") · (link-reveal: "see") ·
  (link-rerun: "tap") · (link-reveal-goto: "leave", "B") · (click: "word") · (click: ?h) ·
  (click-replace: "word") · (replace: ?h) · (append: ?h) · (replace: "word") · |h) · |h> · |h> · $f ·
  (for: each _t, 0, 1) · (event: when $a is 1) · (after: 1s) · (css: "display: none") · (else:)`);

/** Faults lie where features meet, so most stories keep to a few fragments that bear on each other. */
const THEMES = [
  /./,
  /\$[ab]|_t/,
  /\$c|\$to/,
  /word|\$c to|^\$c/,
  /[?|]h|\$a (is|to) [01]|word/,
  /history|visit|turns|\$f|redirect|Part|restart|save/,
  /\$[lm]|\$a (is|to) [01]/,
  /event|after|exits|alert|confirm|\?h|\|h|\$a (is|to) (1|\(random)/,
];
const IN_EVERY_THEME = /^\[\[|^\(link: "go"|^\(else|^other|^\$a is 1$|^\(set: \$a to 1/;

const RING =
  /:: C\n(?:(?!\n::).)*go-to: "C"|:: B\n(?:(?!\n::).)*redirect|:: Part\n.*(go-to|redirect|display:.*Frame)/s;

function storyOn(theme: RegExp) {
  const anyOf = (all: readonly string[]) =>
    fc.constantFrom(...all.filter((one) => theme.test(one) || IN_EVERY_THEME.test(one)));
  const otherwise = fc.constantFrom("", "", "(else:)", "(else-if: $b is 1)");
  const { step } = fc.letrec<{ step: string; hook: string }>((tie) => ({
    hook: joined(tie("step"), 2).map((inside) => `[ ${inside} ]`),
    step: fc.oneof(
      { maxDepth: 2 },
      { weight: 2, arbitrary: fc.oneof(anyOf(SETTING), anyOf(SHOWING), anyOf(DOING)) },
      fc
        .tuple(anyOf(TEST), tie("hook"), otherwise, tie("hook"))
        .map(([test, hook, next, other]) => `(if: ${test})${hook}${next && next + other}`),
      fc.tuple(anyOf(CHANGER), tie("hook")).map((parts) => parts.join("")),
    ),
  }));
  const ways = fc.subarray(["[[B]]", "[[C]]", "[[Start]]"]);
  const passage = fc
    .tuple(fc.array(anyOf(SETTING), { maxLength: 1 }), joined(step, 3), ways)
    .map((parts) => parts.flat().join(" "));
  const role = fc.constantFrom("", "", "header", "footer");
  return fc.record({ start: passage, b: passage, c: passage, part: step, role, frame: step });
}

/** Each macro has a line of its own, so that an error's line tells which it was. */
export const SMALL_STORY = fc
  .oneof(...THEMES.map(storyOn))
  .map(({ start, b, c, part, role, frame }) =>
    `:: Setup [startup]
(set: $c to "y", $f to false, $l to (a: 1), $m to (dm: "k", 0), $to to "B")
:: Start
${start} [[B]]
:: B
${b}
:: C
${c}
:: Part
${part}
:: Frame [${role}]
${frame}
:: End
Bye.
:: Win [win]
Won.`.replace(/([\])]) ([(|])/g, "$1\n$2"),
  )
  // A ring of jumps or displays is slow to play, and is tested among the limits.
  .filter((twee) => !RING.test(twee));
