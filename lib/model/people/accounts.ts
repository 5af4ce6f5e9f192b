import type { Seat } from "../../../engine/game";
import type { Context } from "../context";
import { forfeited } from "../play/leaving";
import { remember, seatOf } from "../seats/access";
import { seatHeldBy, withTie } from "../seats/ties";
import { cancelled } from "../table/lobby";
import { changePlayer } from "../table/players";
import { isInPlay, type Table } from "../table/table";

// What signing in and deleting an account do to each of a person's tables.

/** Moves a guest's seats to an account. */
export function handedOver(table: Table, guest: string, account: string): Table {
  return table.players.reduce((current, { ties }, seat) => {
    const tie = ties.find(({ id }) => id === guest);
    if (!tie) return current;
    const others = ties.filter((other) => other !== tie);
    const changed = changePlayer(current, seat, {
      ties: withTie(others, { ...tie, id: account, isAccount: true }),
    });
    // Remembering the account also confirms the seat's address, if it is the account's.
    return seatOf(changed, { account }) === seat
      ? remember({ table: changed, seat }, { account }).table
      : changed;
  }, table);
}

function vacated(table: Table, seat: Seat, context: Context): Table {
  const nameless = changePlayer(table, seat, {
    name: "A former player",
    link: context.newSecret(),
    ties: [],
    arrival: null,
    mailbox: null,
    note: "",
    takeover: null,
  });
  // The seat resigns, so that nobody waits for someone who is gone.
  if (isInPlay(table)) return forfeited(nameless, seat, "resignation", context);
  if (table.stage.is !== "open") return nameless;
  return seat === 0 ? cancelled(nameless, context) : { ...table, players: table.players.toSpliced(seat, 1) };
}

/** Takes an account's name and address out of every seat that it holds. The others keep their rounds and talk. */
export function withoutAccount(table: Table, account: string, context: Context): Table {
  const seat = seatHeldBy(table, [account]);
  return seat === null ? table : withoutAccount(vacated(table, seat, context), account, context);
}
