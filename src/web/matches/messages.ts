import { rivalOf, type Seat } from "../../engine/match.js";
import { type LoadedMatch, seatsToMove } from "../../matches/loaded-match.js";
import { isMatchLive, MAX_IDLE_DAYS, type Match, matchStageOf } from "../../matches/match.js";
import { isRematchOffered } from "../../matches/seating.js";
import { messageFor } from "../../text/language.js";
import { type Message, msg, sentences, type Wording } from "../../text/message.js";

/** The name to show for whoever is in a seat. */
export function describePlayer({ game, match }: LoadedMatch, seat: Seat): Wording {
  const player = match.players[seat];
  switch (player.kind) {
    case "seeker":
      return player.name;
    case "computer":
      return game.computer.levels.length > 1
        ? msg("match.computerAt", { level: messageFor(player.level, game) })
        : msg("match.computer");
    case "empty":
      return msg("match.nobody");
    case "deleted":
      return msg("match.former");
  }
}

/** Says how a match stands. `viewer` is the reader's seat, or undefined for a spectator. */
export function describeMatchStatus(
  loaded: LoadedMatch,
  viewer: Seat | undefined,
  rematch?: Match,
): Message {
  const { end, players } = loaded.match;
  const stage = matchStageOf(loaded.match);
  if (stage === "open") return msg("match.waiting");
  if (stage === "expired") {
    return players.some(({ kind }) => kind === "deleted")
      ? msg("match.playerLeft")
      : msg("match.expired", { days: MAX_IDLE_DAYS });
  }
  if (!end) {
    const seats = seatsToMove(loaded);
    if (viewer !== undefined && seats.includes(viewer)) return msg("match.yourTurn");
    return msg("match.toMove", { players: seats.map((seat) => describePlayer(loaded, seat)) });
  }
  if (end.winner === null) return msg("match.calledOff");
  if (end.by === "paste") return msg("match.sideWon", { side: loaded.game.seats[end.winner] });
  const loser = rivalOf(end.winner);
  const won =
    end.winner === viewer
      ? msg("match.youWon")
      : msg("match.won", { player: describePlayer(loaded, end.winner) });
  const resigned =
    loser === viewer
      ? msg("match.youResigned")
      : msg("match.resigned", { player: describePlayer(loaded, loser) });
  const result = end.by === "resignation" ? sentences(resigned, won) : won;
  if (!rematch || viewer === undefined || !isMatchLive(rematch)) return result;
  const player = describePlayer(loaded, rivalOf(viewer));
  const isOffered = isRematchOffered(loaded.match, viewer, rematch);
  return sentences(
    result,
    isOffered ? msg("match.rematchOffered", { player }) : msg("match.rematchReady"),
  );
}
