import type { Game, Seat } from "../../../engine/game";
import type { Goal } from "../../../engine/match";
import { allow, refuse } from "../../../engine/ruling";
import { checkSetup } from "../../../engine/setup";
import { Refusal } from "../refusal";
import type { Table } from "./table";

/** What the creator asks of the game when opening a table. */
export interface AskedSetup {
  game: string;
  players: number;
  starter?: Seat | null;
  options?: Record<string, unknown> | null;
  match?: Goal | null;
}

/** The options that a table starts with. A game may refuse some that it would accept in a record. */
export function optionsForNewTable(game: Game, options: unknown, players: number): unknown {
  const ruling = game.openingOptions?.(options, players) ?? allow(options);
  if (!ruling.ok) throw new Refusal("bad-setup", { ruling, field: "options" });
  return ruling.value;
}

/** Checks the setup, and fills in its defaults. */
export function resolveSetup(
  asked: AskedSetup,
): Pick<Table, "game" | "options" | "goal" | "seats" | "firstStarter"> {
  const ruling = checkSetup(asked);
  if (!ruling.ok) throw new Refusal("bad-setup", { ruling });
  const { game, options } = ruling.value;

  // A misspelt option would otherwise deal a game that nobody asked for.
  const option = Object.keys(asked.options ?? {}).find((key) => !Object.hasOwn(Object(options), key));
  if (option !== undefined) throw new Refusal("unknown-option", { game: game.title, option });

  const goal = asked.match ?? game.match.defaultGoal;
  const whyNot = game.match.whyNotGoal(goal);
  if (whyNot) throw new Refusal("bad-setup", { ruling: refuse(whyNot, "no-such-match"), field: "match" });

  return {
    game: game.id,
    options: optionsForNewTable(game, options, asked.players),
    goal,
    seats: asked.players,
    firstStarter: asked.starter ?? null,
  };
}
