import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import type { Mailbox } from "../notices/recipients";
import { forfeited } from "../play/leaving";
import { withTakeoverUndone } from "../seats/takeover";
import { tiesOf } from "../seats/ties";
import { fingerprint } from "../secrets";
import { cancelled, withoutPlayer } from "../table/lobby";
import { changePlayer, type Player } from "../table/players";
import { isInPlay, type Table } from "../table/table";

// What deleting an account does to each table that knows its owner or her address.

export interface Leaver {
  account: string;
  /** The names that she has played under. */
  names: readonly string[];
}

function isAddressOf(mailbox: Mailbox | null | undefined, account: string): boolean {
  return mailbox ? fingerprint(mailbox.address) === account : false;
}

/**
 * Her seats are those that the account holds, and those that she took in another browser. Anyone can type her
 * address, so such a seat must have her name too. A seat that she was only let into is still its first holder's.
 */
export function isSeatOf(player: Player, { account, names }: Leaver): boolean {
  const { ties, mailbox } = player.takeover ?? { ties: tiesOf(player), mailbox: player.mailbox };
  return (
    ties.some(({ id }) => id === account) || (isAddressOf(mailbox, account) && names.includes(player.name))
  );
}

function vacated(table: Table, seat: Seat, context: Context): Table {
  const nameless = changePlayer(table, seat, {
    name: "A former player",
    isDeleted: true,
    person: null,
    link: context.newSecret(),
    personalLink: null,
    ties: [],
    hasDevices: false,
    arrival: null,
    mailbox: null,
    note: "",
    takeover: null,
  });
  // The seat resigns, so that nobody waits for someone who is gone.
  if (isInPlay(table)) return forfeited(nameless, seat, "resignation", context);
  if (table.stage.is !== "open") return nameless;
  return seat === 0 ? cancelled(nameless, context) : withoutPlayer(table, seat);
}

/** Takes her browsers and her address off a seat that is someone else's. */
function disowned(table: Table, seat: Seat, account: string, context: Context): Table {
  const wasLetIn = at(table.players, seat).ties.some(({ id }) => id === account);
  const restored = wasLetIn ? withTakeoverUndone(table, seat, context) : table;
  const { mailbox, takeover } = at(restored.players, seat);
  return changePlayer(restored, seat, {
    ...(isAddressOf(mailbox, account) && { mailbox: null, addressPrompt: "now" }),
    ...(takeover && isAddressOf(takeover.mailbox, account) && { takeover: { ...takeover, mailbox: null } }),
  });
}

/** Takes an account's name and address out of a table. The others keep their rounds and talk. */
export function withoutAccount(table: Table, leaver: Leaver, context: Context): Table {
  const invitations = table.invitations.filter(({ mailbox }) => !isAddressOf(mailbox, leaver.account));
  // From the last seat down, because vacating a seat in a lobby moves the later ones.
  return table.players.reduceRight<Table>(
    (current, player, seat) =>
      isSeatOf(player, leaver)
        ? vacated(current, seat, context)
        : disowned(current, seat, leaver.account, context),
    { ...table, invitations },
  );
}
