/** The text of a short gamebook, with notes for its author. */
export function starterBook(title: string): string {
  return `# ${title}

Your kite has come down on the wrong side of a very high wall.

<!--
Notes like this one are for you. Players never see them.
Change anything and save the file: a running game picks the change up.

The first line is the title, and the text under it appears in the list of games.
Each heading with two # signs starts a page. Play begins on the first.
-->

## The Lane

The kite string runs up the wall and over the top. There is a green door in the wall, and a
flowerpot beside the door.

{if not iron key} The door is locked.

- [Look under the flowerpot](#the-flowerpot)
- [Unlock the door](#the-garden)
- [Pull hard on the string](#snap)

<!--
A choice is a list item: its words in square brackets, then the page that it leads to.
A paragraph or a choice that starts with a condition in curly brackets shows only while that is true.
-->

## The Flowerpot
adds: iron key

Three woodlice, and a key.

- [Stand up again](#the-lane)

<!--
Settings go straight under the heading, one to a line, with a blank line after the last.
"adds" gives the player an item, and "removes" takes one away. Call items whatever you like.
-->

## The Garden
requires: iron key
question: What has a neck but no head, and wears a cap?
answer: a bottle
answer: bottle
hint: You might take one on a picnic.
hint: It holds your drink.

A gardener is holding your kite. "You can have it back," she says, "if you can answer my riddle."

- [Take the kite](#up-and-away)

<!--
"requires" hides every choice that leads here until the player has the item.
A question holds back this page's choices until one of its answers is given. Capitals do not matter.
-->

## Up and Away
ending: win

The gardener knows a good hill, and she has a kite of her own.

## Snap
ending: lose

You now own a long piece of string.

<!-- An ending is "win" or "lose", and has no choices. Add a page of your own below. -->
`;
}
