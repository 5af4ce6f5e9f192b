import type { Seat } from "../../../engine/game";
import { listed, type Cast } from "../../../engine/words";

// Pages import this file, so it must bring no other part of the model with it.

interface Seated {
  players: { name: string; label: string }[];
  seat: Seat | null;
}

/** The seats in `standIns` are spoken of as the stand-in, which did what is being told. */
export function castOf({ players, seat }: Seated, standIns: readonly Seat[] = []): Cast {
  const names = players.map(({ label }, other) =>
    standIns.includes(other) ? `${other === seat ? "Your" : `${label}’s`} stand-in` : label,
  );
  return { names, viewer: seat !== null && standIns.includes(seat) ? null : seat };
}

/** "Ada, Bea and Cy". */
export function namesOf(players: Seated["players"]): string {
  return listed(players.map(({ label }) => label));
}

const ROOM_FOR_A_NAME = 16;

/** For a board, where one long name would crowd out the rest of its sentence. */
export function shortCastOf({ players, seat }: Seated): Cast {
  const names = players.map(({ name, label }) => {
    const letters = [...name];
    return letters.length > ROOM_FOR_A_NAME
      ? label.replace(name, () => `${letters.slice(0, ROOM_FOR_A_NAME - 4).join("")}…`)
      : label;
  });
  return { names, viewer: seat };
}
