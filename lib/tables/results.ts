import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { isSingleRound } from "../../engine/match";
import { does, points, who, type Cast } from "../../engine/words";
import type { Remark } from "../store/format";
import type { FinishedRoundView, TableView } from "./view";

// A table in words, the same on the page and in mail. Pages import this, so it stays free of server code.

export function castOf(table: { players: { name: string }[]; seat: Seat | null }): Cast {
  // Someone who calls themselves "You" would read as the viewer.
  const names = table.players.map(({ name }) => (/^you$/i.test(name) ? `“${name}”` : name));
  return { names, viewer: table.seat };
}

/** ", 45 to 12" for two players, the higher first. */
function margin(totals: readonly number[] | null): string {
  if (totals?.length !== 2) return "";
  return `, ${points(Math.max(...totals))} to ${points(Math.min(...totals))}`;
}

export function describeRoundResult(table: TableView, { number, result }: FinishedRoundView): string {
  if (!result) return "The round in play was cut short, and scores nothing.";
  if (result.winner === null) return `Round ${number} is a tie${margin(result.scores)}.`;
  return `${does(castOf(table), result.winner, "win")} round ${number}${margin(result.scores)}.`;
}

export function describeEnding(table: TableView): string | null {
  if (!table.ending) return null;
  const { by, seat, winner } = table.ending;
  const cast = castOf(table);
  if (by === "cancellation") return `${who(cast, 0)} cancelled this table.`;
  const totals =
    (by === "play" || by === "agreement") && table.standings.rounds > 0
      ? margin(table.standings[table.wonOn])
      : "";
  const match = table.standings.rounds > 1 ? " the match" : "";
  const result = winner === null ? `It is a tie${totals}.` : `${does(cast, winner, "win")}${match}${totals}.`;
  if (seat === null) return result;
  const cause = { play: "", resignation: "resigned", time: "ran out of time", agreement: "ended the match" };
  return `${who(cast, seat)} ${cause[by]}. ${result}`;
}

/** "You 45 · Ada 12", once a round has been scored in a match of several. */
export function describeStandings(table: TableView): string | null {
  if (isSingleRound(table.match) || table.standings.rounds === 0) return null;
  const totals = table.standings[table.wonOn];
  return table.players
    .map((_, seat) => `${who(castOf(table), seat)} ${points(at(totals, seat))}`)
    .join(" · ");
}

export function describeRemark(table: TableView, { is, seat, text, about, penalized }: Remark): string {
  const cast = castOf(table);
  const name = who(cast, seat);
  const other = about === table.seat ? "you" : who(cast, about ?? seat);
  switch (is) {
    case "message":
      return penalized ? `${name} asked a question, and took a card: ${text}` : `${name}: ${text}`;
    case "call":
      return `${name} called ${other} for breaking “${text}”`;
    case "accepted":
      return `${name} took a card for breaking “${text}”`;
    case "disputed":
      return `${name} disputed breaking “${text}”`;
    case "let-in":
      return `${name} let a new browser into ${about === table.seat ? "your seat" : `the seat of ${other}`}.`;
    case "shut-out":
      return `${name} shut out the browser that had been let in.`;
    case "resignation":
    case "time":
      return `${name} ${is === "time" ? "ran out of time" : "resigned"}, and a stand-in plays on.`;
    case "more-time":
      return `${name} gave ${other} more time.`;
  }
}

const ROOM_FOR_A_NAME = 16;

/** For a board, where one long name would crowd out the rest of its sentence. */
export function shortCastOf(table: TableView): Cast {
  const { names, viewer } = castOf(table);
  const shortened = (name: string): string => {
    const letters = [...name];
    return letters.length > ROOM_FOR_A_NAME ? `${letters.slice(0, ROOM_FOR_A_NAME - 4).join("")}…` : name;
  };
  return { names: names.map(shortened), viewer };
}
