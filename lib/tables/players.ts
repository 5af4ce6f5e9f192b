import type { Seat } from "../../engine/game";
import { at, updated } from "../../engine/lists";
import { newSecret } from "../identity/secrets";
import type { Mailbox, Player, Table } from "../store/format";

export function newMailbox(address: string): Mailbox {
  return {
    address,
    link: newSecret(),
    unsubscribeLink: newSecret(),
    confirmed: false,
    unsubscribed: false,
    trouble: null,
  };
}

export function newPlayer(name: string, mailbox: Mailbox | null, arrival: string): Player {
  return {
    name,
    computer: null,
    link: newSecret(),
    ties: [],
    arrival,
    mailbox,
    notice: null,
    sent: 0,
    lastSent: null,
    lastMovedAt: null,
    spoke: [],
    resigned: false,
    waiting: null,
    nudgedAt: null,
    note: "",
    takeover: null,
    addressPrompt: mailbox ? "never" : "later",
  };
}

/** The same table if the player is the same, so that a change of nothing writes nothing. */
export function withPlayer(table: Table, seat: Seat, player: Player): Table {
  if (player === at(table.players, seat)) return table;
  return { ...table, players: updated(table.players, seat, () => player) };
}

export function changePlayer(table: Table, seat: Seat, change: Partial<Player>): Table {
  return withPlayer(table, seat, { ...at(table.players, seat), ...change });
}
