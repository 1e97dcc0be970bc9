import { rivalOf, type Seat } from "../../engine/match.js";
import { type LoadedMatch, seatsToMove } from "../../matches/loaded-match.js";
import { MAX_IDLE_DAYS, matchStageOf } from "../../matches/match.js";
import { formatList } from "../../text/format.js";

export const COMPUTER_NAME = "The computer";

/** The name to show for whoever is in a seat. */
export function describePlayer({ game, match }: LoadedMatch, seat: Seat): string {
  const player = match.players[seat];
  switch (player.kind) {
    case "seeker":
      return player.name;
    case "computer":
      return game.computer.levels.length > 1 ? `${COMPUTER_NAME} (${player.level})` : COMPUTER_NAME;
    case "empty":
      return "Nobody yet";
    case "deleted":
      return "A former seeker";
  }
}

/** Says how a match stands. `viewer` is the reader's seat, or undefined for a spectator. */
export function describeMatchStatus(loaded: LoadedMatch, viewer: Seat | undefined): string {
  const { end, players, rematch } = loaded.match;
  const stage = matchStageOf(loaded.match);
  if (stage === "open") return "Waiting for a second player.";
  if (stage === "expired") {
    return players.some(({ kind }) => kind === "deleted")
      ? "This match has ended, as a player has left the site."
      : `This match expired after ${MAX_IDLE_DAYS} days without a move.`;
  }
  if (!end) {
    const seats = seatsToMove(loaded);
    if (viewer !== undefined && seats.includes(viewer)) return "Your turn.";
    return `${formatList(seats.map((seat) => describePlayer(loaded, seat)))} to move.`;
  }
  if (end.winner === null) return "This match was called off.";
  if (end.by === "paste") return `${loaded.game.seats[end.winner]} won this game.`;
  const who = (seat: Seat) => (seat === viewer ? "You" : describePlayer(loaded, seat));
  const resigned = end.by === "resignation" ? `${who(rivalOf(end.winner))} resigned. ` : "";
  const won = `${who(end.winner)} won${end.winner === viewer ? "!" : "."}`;
  const again = rematch && viewer !== undefined ? " A rematch has been set up." : "";
  return resigned + won + again;
}
