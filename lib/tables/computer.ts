import type { Level } from "../../engine/computer";
import type { Move, Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { seededRandom } from "../../engine/random";
import { capitalize } from "../../engine/words";
import { newSecret } from "../identity/secrets";
import type { Player, Table } from "../store/format";
import { newPlayer } from "./players";
import { gameOf, intervalOf, stateOf } from "./position";

/** A player for the next open seat. `arrival` names the request, so that a repeat seats no second one. */
export function newComputer(level: Level, others: readonly Player[], arrival: string): Player {
  const name = `${capitalize(level)} bot`;
  const numbered = (number: number): string => (number > 1 ? `${name} ${number}` : name);
  let number = 1;
  while (others.some((other) => other.name === numbered(number))) number++;
  return { ...newPlayer(numbered(number), null, arrival), computer: level, addressPrompt: "never" };
}

/** The computer's move for a seat that is to act. It gets that seat's view, and dice that owe nothing to the deck. */
export function computersMove(table: Table, seat: Seat, level: Level): Move {
  const game = gameOf(table);
  const random = seededRandom(newSecret());
  if (table.stage.is === "round")
    return game.computer.move(game.view(stateOf(game, table.stage.round), seat), level, random);

  const interval = intervalOf(table);
  const choice = interval && game.computer.choose?.(interval, table.seats, level, random);
  if (!choice) throw new Error(`${at(table.players, seat).name} has nothing to choose`);
  return choice;
}
