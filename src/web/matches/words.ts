import { rivalOf, type Seat } from "../../engine/match.js";
import { EXPIRES_AFTER_DAYS, type Player, stageOf } from "../../matches/match.js";
import { type Table, toMove } from "../../matches/table.js";

function nameOf(player: Player, levels: number): string {
  switch (player.kind) {
    case "seeker":
      return player.name;
    case "computer":
      return levels > 1 ? `The computer (${player.level})` : "The computer";
    case "empty":
      return "Nobody yet";
    case "deleted":
      return "A former seeker";
  }
}

export function nameAt({ game, match }: Table, seat: Seat): string {
  return nameOf(match.players[seat], game.computer.levels.length);
}

/** How a match stands, in a sentence for this seat or for an onlooker. */
export function statusOf(table: Table, viewer: Seat | undefined): string {
  const { end, players } = table.match;
  const stage = stageOf(table.match);
  if (stage === "open") return "Waiting for a second player.";
  if (stage === "expired") {
    const gone = players.some(({ kind }) => kind === "deleted");
    return gone
      ? "This match has ended, as a player has left the site."
      : `This match expired after ${EXPIRES_AFTER_DAYS} days without a move.`;
  }
  if (!end) {
    const seats = toMove(table);
    if (viewer !== undefined && seats.includes(viewer)) return "Your turn.";
    return `${seats.map((seat) => nameAt(table, seat)).join(" and ")} to move.`;
  }
  if (end.winner === null) return "This match was called off.";
  if (end.by === "paste") return `${table.game.seats[end.winner]} won this game.`;
  const who = (seat: Seat) => (seat === viewer ? "You" : nameAt(table, seat));
  const resigned = end.by === "resignation" ? `${who(rivalOf(end.winner))} resigned. ` : "";
  const won = `${who(end.winner)} won${end.winner === viewer ? "!" : "."}`;
  const again = table.match.rematch && viewer !== undefined ? " A rematch has been set up." : "";
  return resigned + won + again;
}
