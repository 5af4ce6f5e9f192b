import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { newMailbox } from "../notices/recipients";
import { startMatch } from "../play/moves";
import { gameOf } from "../play/round";
import { Refusal } from "../refusal";
import { fingerprint } from "../secrets";
import { newPlayer, type Player } from "./players";
import { optionsForNewTable } from "./setup";
import { newTable, type Table } from "./table";

/** The same person, address and browsers, with new links. */
function returning(player: Player, oldTable: string, context: Context): Player {
  const { name, computer, mailbox, ties, lastMovedAt } = player;
  const kept = mailbox && {
    ...newMailbox(mailbox.address, context),
    confirmed: mailbox.confirmed,
    unsubscribed: mailbox.unsubscribed,
  };
  return { ...newPlayer(name, kept, oldTable, context), computer, ties, lastMovedAt, addressPrompt: "never" };
}

export function requireRematchable({ stage, deals }: Table): void {
  if (stage.is !== "over") throw new Refusal("match-not-over");
  if (deals === 0) throw new Refusal("nothing-to-rematch");
}

export function newRematch(old: Table, context: Context): Table {
  const table = newTable(
    {
      // The id follows from the old one, so two players who ask at once make the same table.
      id: fingerprint(`rematch:${old.id}`),
      // Ties are copied from the old table and ordered by version, so the count must not start again.
      version: old.version + 1,
      game: old.game,
      options: optionsForNewTable(gameOf(old), old.options, old.seats),
      goal: old.goal,
      seats: old.seats,
      clock: old.clock,
      firstStarter: ((old.firstStarter ?? 0) + 1) % old.seats,
      players: old.players.map((player) => returning(player, old.id, context)),
      rematchOf: old.id,
    },
    context,
  );
  return startMatch(table, context);
}

/** Whether this seat's link at the old table still leads here. Revoking the links of the rematch ends that. */
export function followsFrom(rematch: Table, seat: Seat, oldTable: string): boolean {
  return at(rematch.players, seat).arrival === oldTable;
}
