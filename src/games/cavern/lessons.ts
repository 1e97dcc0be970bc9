import type { Lesson } from "../../engine/guide.js";
import { element, type PictureNode, paragraph, picture } from "../../engine/node.js";

interface Principle {
  readonly name: string;
  readonly statement: string;
  readonly picture: PictureNode;
  /** Lines of TypeScript, each short enough to be read on a phone without scrolling. */
  readonly example: readonly string[];
  /** What to notice in the example. */
  readonly remark: string;
}

/** Lays a principle out as a lesson: stated, drawn, then shown in code. */
function principle({ name, statement, picture, example, remark }: Principle): Lesson {
  return {
    headline: [name],
    body: [
      element("h2", name),
      paragraph(statement),
      paragraph(picture),
      element("pre", element("code", example.join("\n"))),
      paragraph(remark),
    ],
  };
}

export const singleResponsibility = principle({
  name: "Single responsibility",
  statement: `Give each class one job. It may take many methods to do it, but code that changes
    for different reasons, or for different people, belongs apart.`,
  picture: picture(
    "/pictures/single-responsibility.svg",
    "A pick, a hammer and a lantern on one cracked handle, beside three sound tools: one job each.",
  ),
  example: [
    "class Pack {",
    "  items: Item[] = [];",
    "  add(item: Item) { /* if it fits */ }",
    "}",
    "class PackFile {",
    "  save(pack: Pack) { /* to disk */ }",
    "}",
  ],
  remark: "A new file format changes PackFile, and cannot break the rules for packing.",
});

export const openClosed = principle({
  name: "Open–closed",
  statement: `Where you expect new cases, leave a place to plug them in. A new case is then new
    code, and the code that already works needs no edit.`,
  picture: picture(
    "/pictures/open-closed.svg",
    "An engine is padlocked shut, but its shaft is open to a drill, a saw or a tool not yet made.",
  ),
  example: [
    "interface Tool { spin(): void }",
    "class Engine {",
    "  drive(tool: Tool) { tool.spin(); }",
    "}",
    "// Years later, in another file:",
    "class Saw implements Tool {",
    "  spin() { /* cut */ }",
    "}",
  ],
  remark: "The engine can now drive a saw, and not a letter of Engine has changed.",
});

export const liskovSubstitution = principle({
  name: "Liskov substitution",
  statement: `A subtype must keep every promise that its parent makes. It may accept more and
    guarantee more, but never less, so code written for the parent works with it unchanged.`,
  picture: picture(
    "/pictures/liskov-substitution.svg",
    "Bridges of stone, timber and rope keep the same promise: each bears the same seeker and pack.",
  ),
  example: [
    "class Bridge {",
    "  /** Always true up to 100 kg. */",
    "  bears(kg: number) {",
    "    return kg <= 100;",
    "  }",
    "}",
    "class StoneBridge extends Bridge {",
    "  override bears() { return true; }",
    "}",
  ],
  remark:
    "Bearing more is safe. A bridge that gave way at 50 kg would compile, and still be wrong.",
});

export const interfaceSegregation = principle({
  name: "Interface segregation",
  statement: `Cut interfaces to fit their callers. When each caller sees only the methods that it
    needs, a change to the others cannot reach it.`,
  picture: picture(
    "/pictures/interface-segregation.svg",
    "A heavy ring of every key, beside all that the caller needs: one key for one door.",
  ),
  example: [
    "interface Opens { open(): void }",
    "interface Rekeys { rekey(): void }",
    "",
    "function enter(door: Opens) {",
    "  door.open();",
    "}",
  ],
  remark: "One door may implement both, but only the locksmith need ever hear of rekey().",
});

export const dependencyInversion = principle({
  name: "Dependency inversion",
  statement: `Let the code that holds the important rules declare what it needs, as an interface.
    The machinery is built to fit that, so it depends on the rules and not the other way round.`,
  picture: picture(
    "/pictures/dependency-inversion.svg",
    "The mill has its own socket, called Power. A waterwheel and an engine are both made to fit it.",
  ),
  example: [
    "// mill.ts imports no machinery.",
    "interface Power { turn(): void }",
    "function grind(power: Power) {",
    "  power.turn();",
    "}",
    "// wheel.ts imports from mill.ts.",
    "class Wheel implements Power {",
    "  turn() { /* catch the stream */ }",
    "}",
  ],
  remark: "The mill is handed its power, so a test can run it without a river.",
});

export const programToAnInterface = principle({
  name: "Program to an interface",
  statement: `Rely on what an object promises to do, not on which class it is or how it works.
    Anything that makes the same promise can then take its place.`,
  picture: picture(
    "/pictures/program-to-an-interface.svg",
    "A seeker calls “shine()” into a tube in a wall. A torch, a lantern or a candle may answer.",
  ),
  example: [
    "interface Light { shine(): void }",
    "",
    "function explore(light: Light) {",
    "  light.shine();",
    "}",
    "explore(new Torch());",
    "explore(new Candle());",
  ],
  remark: "Only the line that makes the light knows what kind it is.",
});

export const favourComposition = principle({
  name: "Favour composition",
  statement: `To reuse behaviour, try holding an object before inheriting from one. Parts mix
    freely and can be swapped at run time, where a family tree needs a subclass for every mixture.`,
  picture: picture(
    "/pictures/favour-composition.svg",
    "Wings plus a lamp plus legs make a golem that has all three.",
  ),
  example: [
    "class Golem {",
    "  constructor(public parts: Part[]) {}",
    "  work() {",
    "    this.parts.forEach(p => p.run());",
    "  }",
    "}",
    "new Golem([wings, lamp, legs]);",
  ],
  remark: "Nobody had to write a FlyingGlowingWalkingGolem.",
});

export const encapsulateWhatVaries = principle({
  name: "Encapsulate what varies",
  statement: `Find the part that keeps changing, and give it one home behind a steady interface.
    Each change is then one edit, and the rest of the program never hears of it.`,
  picture: picture(
    "/pictures/encapsulate-what-varies.svg",
    "A stone door stays the same. Only the slate in its niche changes: moss, then flint, then echo.",
  ),
  example: [
    "class Slate {",
    '  #word = "moss";',
    "  accepts(word: string) {",
    "    return word === this.#word;",
    "  }",
    "}",
    "if (slate.accepts(said)) door.open();",
  ],
  remark: "Tomorrow the word may be a riddle or a song. Only Slate will know.",
});
