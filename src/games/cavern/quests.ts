import { Quest } from "../../quests/quest.js";

const visit = (target: string, label: string) => ({ verb: "visit", target, label });
const fallInto = (target: string, label: string) => ({ verb: "trapped", target, label });

export const CAVERN_QUESTS: readonly Quest[] = [
  new Quest({
    name: "Solid Ground",
    description:
      "Five principles lie one after another on the way down. Their initials spell a word.",
    objectives: [
      visit("B2", "Find the S"),
      visit("A3", "Find the O"),
      visit("C3", "Find the L"),
      visit("D2", "Find the I"),
      visit("E3", "Find the D"),
    ],
    achievements: ["Solid Citizen"],
  }),
  new Quest({
    name: "Back to Daylight",
    description: "Three more principles stand between you and the way out.",
    after: ["Solid Ground"],
    objectives: [{ verb: "win", target: "oop-cavern", label: "Reach the end of the cavern" }],
    achievements: ["Architect"],
  }),
  new Quest({
    name: "Side Passages",
    description: "Not every dead end is a waste of time.",
    objectives: [
      visit("A5", "Consult the oracle"),
      visit("D1", "Climb to the far north"),
      visit("D3", "Find the room that knows what it is"),
    ],
    needs: 2,
    achievements: ["Curious Mind"],
  }),
  new Quest({
    name: "The Hard Way",
    description: "Every trap is a bad design with a name. Meet a few on purpose.",
    objectives: [
      fallInto("A1", "Wake the God Object"),
      fallInto("B4", "Throw the Ever-Growing Switch"),
      fallInto("C1", "Claim the Refused Bequest"),
      fallInto("E1", "Squeeze into the Fat Interface"),
    ],
    needs: 2,
    achievements: ["Seen It in Production"],
  }),
];
