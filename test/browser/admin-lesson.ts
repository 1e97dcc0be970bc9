/** A game whose author forgot that a keyboard has keys too. */
export const RIVER = `# The River

## Bank

The river is wide, and home is on the other side.

- [Hail the ferry](#ferry)
- [Search the reeds](#reeds)

## Reeds
adds: lantern

Someone has left a lantern here.

- [Go back](#bank)

## Ferry
question: What has keys but no locks?
answer: piano
hint: You play it with your fingers.

- [Cross](#far-shore)

## Far Shore

You can see your own chimney.

- [Walk home](#home)

## Home
ending: win

Supper is still warm.

## Quest: Light the Way
objective: visit Reeds
achievement: Lamplighter
`;

export const CLASS_OF_30 = [
  ...["Adder", "Badger", "Beaver", "Crane", "Dormouse", "Eel", "Ferret", "Finch", "Gecko", "Hare"],
  ...["Heron", "Ibis", "Jackdaw", "Koala", "Lemur", "Lynx", "Marten", "Newt", "Otter", "Panda"],
  ...["Puffin", "Quail", "Raccoon", "Stoat", "Tapir", "Urchin", "Vole", "Walrus", "Écureuil"],
  "Ёжик",
];
