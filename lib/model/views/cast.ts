import type { Seat } from "../../../engine/game";
import type { Cast } from "../../../engine/words";

// Pages import this file, so it must bring no other part of the model with it.

export function castOf(table: { players: { name: string }[]; seat: Seat | null }): Cast {
  // A player named "You" would read as the viewer.
  const names = table.players.map(({ name }) => (/^you$/i.test(name) ? `“${name}”` : name));
  return { names, viewer: table.seat };
}

const ROOM_FOR_A_NAME = 16;

/** For a board, where one long name would crowd out the rest of its sentence. */
export function shortCastOf(table: Parameters<typeof castOf>[0]): Cast {
  const { names, viewer } = castOf(table);
  const shortened = (name: string): string => {
    const letters = [...name];
    return letters.length > ROOM_FOR_A_NAME ? `${letters.slice(0, ROOM_FOR_A_NAME - 4).join("")}…` : name;
  };
  return { names: names.map(shortened), viewer };
}
