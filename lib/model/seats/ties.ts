import type { Seat } from "../../../engine/game";
import { fingerprint } from "../secrets";
import type { Player } from "../table/players";
import type { Table } from "../table/table";
import { holderOf, type Caller } from "./caller";

const MAX_TIES = 20;

/** Records that a guest or an account holds a seat, and so needs no link to open it. */
export interface Tie {
  /** The holder's id. */
  id: string;
  isAccount: boolean;
  /** The table's version when the tie was made. */
  since: number;
}

export function tieFor(table: Table, caller: Caller): Tie | null {
  const id = holderOf(caller);
  return id === null ? null : { id, isAccount: caller.account !== undefined, since: table.version };
}

/** Beyond the limit the oldest browser is dropped, and an account only if there is no browser. */
export function withTie(ties: readonly Tie[], tie: Tie): Tie[] {
  const earlier = ties.find(({ id }) => id === tie.id);
  const all = [...ties.filter((other) => other !== earlier), { ...earlier, ...tie }];
  const oldest = all.length > MAX_TIES ? (all.find(({ isAccount }) => !isAccount) ?? all[0]) : undefined;
  return all.filter((other) => other !== oldest);
}

/** A seat with a confirmed address also belongs to that address's account, even before anyone signs in to it. */
export function tiesOf({ ties, mailbox }: Player): Tie[] {
  const id = mailbox?.confirmed ? fingerprint(mailbox.address) : null;
  return id === null || ties.some((tie) => tie.id === id)
    ? ties
    : [{ id, isAccount: true, since: 0 }, ...ties];
}

export function isTiedBy(ties: readonly Tie[], { guest, account }: Caller): boolean {
  return ties.some(({ id }) => id === account || id === holderOf({ guest }));
}

/** If these holders have two seats at the table, the one that was tied later wins. */
export function seatHeldBy(table: Table, holders: readonly (string | null)[]): Seat | null {
  const ties = table.players.map((player) =>
    Math.max(-1, ...tiesOf(player).flatMap(({ id, since }) => (holders.includes(id) ? [since] : []))),
  );
  const latest = Math.max(...ties);
  return latest < 0 ? null : ties.indexOf(latest);
}
