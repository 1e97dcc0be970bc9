/** Gives the line of each offset that it is asked for. The offsets must not go back. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let nextEnd = text.indexOf("\n");
  return (offset) => {
    for (; nextEnd >= 0 && nextEnd < offset; line++) nextEnd = text.indexOf("\n", nextEnd + 1);
    return line;
  };
}
